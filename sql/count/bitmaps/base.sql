-- A bitmap of the baskets that hold each {{ "pair" if anchored else "item" }}, in blocks of {{ words }} word{{ "s" if words > 1 }}.
{% from "macros.sql" import same_basket with context %}
{% macro row_start(row) %}{{ sql.bigint(row ~ ".scope") }} * {{ shape.all_items if shape else 2 ** 32 }}{% endmacro %}
WITH listing AS (
  SELECT p.scope AS scope, {{ row_start("p") }} AS row_start, p.word AS word, p.bit_value AS bit_value, b.items AS items
  FROM {{ baskets }} AS b JOIN {{ positions }} AS p ON {{ same_basket("b", "p") }}{{ " AND b.segment = p.segment" if source.segment }}
), held AS (
  SELECT m.itemset AS itemset, p.word AS word, p.bit_value AS bit_value
  FROM {{ positions }} AS p
  JOIN {{ members }} AS m ON m.scope = p.scope AND m.common_bits <> 0
  WHERE p.basket_1 IS NULL AND {{ sql.bit_and("p.common_bits", "m.common_bits") }} <> 0
  UNION ALL
  SELECT m.itemset AS itemset, l.word AS word, l.bit_value AS bit_value
  FROM ({{ sql.spread_ids("listing", ["scope", "row_start", "word", "bit_value"], "item") }}) AS l
  {{ sql.join }} (SELECT itemset, {{ row_start("n") }} + item AS cell FROM {{ members }} AS n{{ sql.once }}) AS m ON m.cell = l.row_start + l.item
{% if anchored %}
  WHERE l.item < l.scope
{% endif %}
), words AS (
  SELECT itemset, word, {{ sql.any_bits("bit_value") }} AS bits FROM held GROUP BY itemset, word
), blocks AS (
{% if words == 1 %}
  SELECT itemset, word AS block, bits AS w0 FROM words
{% else %}
  SELECT
    itemset,
    {{ sql.div("word", 64 * words) }} * 64 + {{ sql.mod("word", 64) }} AS block,
{% for word in range(words) %}
    max(CASE WHEN {{ sql.mod(sql.div("word", 64), words) }} = {{ word }} THEN bits ELSE 0 END) AS w{{ word }}{{ "," if not loop.last }}
{% endfor %}
  FROM words
  GROUP BY 1, 2
{% endif %}
{% if huge_bits %}
  -- The baskets that were set aside make one more block.
  UNION ALL
  SELECT m.itemset, -64, {{ sql.bit_and("a.huge_bits", "b.huge_bits") }}{{ ", 0" * (words - 1) }}
  FROM {{ members }} AS m JOIN {{ huge_bits }} AS a ON a.id = m.scope JOIN {{ huge_bits }} AS b ON b.id = m.item
{% endif %}
)
SELECT m.scope AS scope, m.item AS item, {{ sql.bit(sql.mod("b.block", 64)) }} AS weight, b.*
FROM blocks AS b
JOIN {{ members }} AS m ON m.itemset = b.itemset
