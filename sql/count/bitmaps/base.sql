-- A bitmap of the baskets that hold each {{ "pair" if anchored else "item" }}, in blocks of {{ words }} word{{ "s" if words > 1 }}.
{% set pair = sql.bigint("scope") ~ " * 4294967296 + item" %}
{% from "macros.sql" import same_basket with context %}
WITH listing AS (
  SELECT p.scope AS scope, p.word AS word, p.bit_value AS bit_value, b.items AS items
  FROM {{ positions }} AS p {{ sql.join }} {{ baskets }} AS b ON {{ same_basket("b", "p") }}{{ " AND b.segment = p.segment" if source.segment }}
), held AS (
  SELECT p.scope AS scope, m.item AS item, p.word AS word, p.bit_value AS bit_value
  FROM {{ positions }} AS p
  JOIN {{ members }} AS m ON m.scope = p.scope AND m.common_bits <> 0
  WHERE p.basket_1 IS NULL AND {{ sql.bit_and("p.common_bits", "m.common_bits") }} <> 0
  UNION ALL
  SELECT scope, item, word, bit_value
  FROM ({{ sql.spread_ids("listing", ["scope", "word", "bit_value"], "item") }}) AS listed
  WHERE {{ "item < scope AND " if anchored }}{{ pair }} IN (SELECT {{ pair }} FROM {{ members }})
), words AS (
  SELECT scope, item, word, {{ sql.any_bits("bit_value") }} AS bits FROM held GROUP BY scope, item, word
), blocks AS (
  SELECT
    scope,
    item,
    {{ sql.div("word", 64 * words) }} * 64 + {{ sql.mod("word", 64) }} AS block,
{% for word in range(words) %}
    max(CASE WHEN {{ sql.mod(sql.div("word", 64), words) }} = {{ word }} THEN bits ELSE 0 END) AS w{{ word }}{{ "," if not loop.last }}
{% endfor %}
  FROM words
  GROUP BY 1, 2, 3
{% if huge_bits %}
  -- The baskets that were set aside make one more block.
  UNION ALL
  SELECT m.scope, m.item, -64, {{ sql.bit_and("a.huge_bits", "b.huge_bits") }}{{ ", 0" * (words - 1) }}
  FROM {{ members }} AS m JOIN {{ huge_bits }} AS a ON a.id = m.scope JOIN {{ huge_bits }} AS b ON b.id = m.item
{% endif %}
)
SELECT m.itemset AS itemset, {{ sql.bit(sql.mod("b.block", 64)) }} AS weight, b.*
FROM blocks AS b
JOIN {{ members }} AS m ON m.scope = b.scope AND m.item = b.item
