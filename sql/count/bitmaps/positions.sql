-- Gives each basket a bit in its scope's bitmaps, next to baskets like it. All baskets in a word
-- weigh the same power of two: one of weight 5 has a bit in a word of 1s, and one in a word of 4s.
{% set kept = (["scope", "common_bits"] + basket_id + ["segment"] * (source.segment is not none)) | join(", ") %}
WITH octal AS (
  SELECT 0 AS digit{% for digit in range(1, 8) %} UNION ALL SELECT {{ digit }}{% endfor %}

), weighed AS (
  SELECT {{ kept }}, 0 AS exponent FROM {{ scopes }} WHERE weight = 1
  UNION ALL
  SELECT {{ kept }}, exponent
  FROM (SELECT * FROM {{ scopes }} WHERE weight > 1) AS merged
  CROSS JOIN (SELECT 8 * a.digit + b.digit AS exponent FROM octal AS a CROSS JOIN octal AS b WHERE a.digit < 5) AS powers
  WHERE {{ sql.bit_and("weight", sql.bit("exponent")) }} <> 0
), numbered AS (
  SELECT weighed.*, row_number() OVER (PARTITION BY scope, exponent ORDER BY common_bits) - 1 AS seat
  FROM weighed
)
SELECT
  {{ kept }},
  {{ sql.int(sql.div("seat", sql.word_bits) ~ " * 64 + exponent") }} AS word,
  {{ sql.bit(sql.int(sql.mod("seat", sql.word_bits))) }} AS bit_value
FROM numbered
