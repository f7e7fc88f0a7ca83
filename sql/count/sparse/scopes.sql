-- The baskets that an anchor's bitmaps range over: those that hold it and maybe two of its partners.
-- Baskets without a rare partner are told by their signature, so equal ones merge into a weight.
-- The others keep their id, by which to look up their items.
{% from "macros.sql" import columns_of with context %}
{% set common, rare = sql.bit_and("b.common_bits", "s.common_bits"), sql.bit_and("b.rare_bits", "s.rare_bits") %}
WITH partners AS (
  SELECT scope, min(segment) AS segment, {{ sql.any_bits("common_bits") }} AS common_bits, {{ sql.any_bits("rare_bits") }} AS rare_bits FROM {{ members }} GROUP BY scope
)
SELECT s.scope AS scope, {{ common }} AS common_bits, {{ columns_of("b", basket_id) }}, s.segment AS segment, 1 AS weight
FROM ({{ sql.spread_ids(baskets, basket_id + ["common_bits", "rare_bits"], "anchor") }}) AS b
{{ sql.join }} partners AS s ON s.scope = b.anchor
WHERE s.rare_bits <> 0 AND {{ rare }} <> 0
UNION ALL
SELECT s.scope AS scope, {{ common }} AS common_bits, {% for name in basket_id %}NULL AS {{ name }}, {% endfor %}0 AS segment, count(*) AS weight
FROM ({{ sql.spread_ids(baskets, ["common_bits", "rare_bits"], "anchor") }}) AS b
{{ sql.join }} partners AS s ON s.scope = b.anchor
WHERE {{ rare }} = 0 AND {{ sql.popcount(common) }} >= 2
GROUP BY 1, 2
