-- A bitmap of the baskets that hold each {{ "pair" if local else "item" }}, in blocks of {{ words }} word{{ "s" if words > 1 }}.
-- All baskets in a block weigh the same power of two: one of weight 5 is in a block of 1s and one of 4s.
WITH powers AS (
{% for eights in range(5) %}
  {% for ones in range(8) %}{{ "UNION ALL " if eights or ones }}SELECT {{ 8 * eights + ones }}{{ " AS exponent" if not eights and not ones }}{{ " " if not loop.last }}{% endfor %}

{% endfor %}
), weighed AS (
  SELECT scope, head, items, 0 AS exponent FROM {{ scoped }} WHERE weight = 1
  UNION ALL
  SELECT scope, head, items, exponent
  FROM (SELECT * FROM {{ scoped }} WHERE weight > 1) AS merged
  CROSS JOIN powers
  WHERE {{ sql.bit_and("weight", sql.bit("exponent")) }} <> 0
), numbered AS (
  SELECT scope, items, exponent, row_number() OVER (PARTITION BY scope, exponent ORDER BY head) - 1 AS place
  FROM weighed
), placed AS (
  SELECT
    scope,
    items,
    {{ sql.div("place", sql.word_bits) }} * 64 + exponent AS word,
    {{ sql.bit(sql.mod("place", sql.word_bits)) }} AS bit_value
  FROM numbered
), words AS (
  SELECT scope, item, word, {{ sql.any_bits("bit_value") }} AS bits
  FROM ({{ sql.spread("placed", ["scope", "word", "bit_value"], "item") }}) AS h
  WHERE {{ sql.bigint("scope") }} * 4294967296 + item IN (SELECT {{ sql.bigint("scope") }} * 4294967296 + item FROM {{ members }})
  GROUP BY scope, item, word
), blocks AS (
  SELECT
    scope,
    item,
    {{ sql.int(sql.div("word", 64 * words) ~ " * 64 + " ~ sql.mod("word", 64)) }} AS block,
{% for word in range(words) %}
    max(CASE WHEN {{ sql.mod(sql.div("word", 64), words) }} = {{ word }} THEN bits ELSE 0 END) AS w{{ word }}{{ "," if not loop.last }}
{% endfor %}
  FROM words
  GROUP BY 1, 2, 3
)
SELECT m.itemset AS itemset, {{ sql.bit(sql.mod("b.block", 64)) }} AS weight, b.*
FROM blocks AS b
JOIN {{ members }} AS m ON m.scope = b.scope AND m.item = b.item
