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
  SELECT
    m.itemset AS itemset, m.scope AS scope, m.item AS item,
    {{ sql.mod("h.word", 64) }} AS exponent,
    {{ sql.div("h.word", 64) }} AS word_number,
    {{ sql.any_bits("h.bit_value") }} AS bits
  FROM ({{ sql.spread("placed", ["scope", "word", "bit_value"], "item") }}) AS h
  JOIN {{ members }} AS m ON m.scope = h.scope AND m.item = h.item
  GROUP BY m.itemset, m.scope, m.item, h.word
)
SELECT
  itemset, scope, item,
  {{ sql.int(sql.div("word_number", words) ~ " * 64 + exponent") }} AS block,
  {{ sql.bit("exponent") }} AS weight,
{% for word in range(words) %}
  max(CASE WHEN {{ sql.mod("word_number", words) }} = {{ word }} THEN bits ELSE 0 END) AS w{{ word }}{{ "," if not loop.last }}
{% endfor %}
FROM words
GROUP BY itemset, scope, item, {{ sql.div("word_number", words) }}, exponent
