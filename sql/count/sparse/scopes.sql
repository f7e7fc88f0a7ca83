-- The baskets that an anchor's bitmaps range over: those that hold it and maybe two of its partners.
-- Baskets without a rare partner are told by their signature, so equal ones merge into a weight.
-- The others keep their id, by which to look up their items.
{% set common, rare = sql.bit_and("b.common_bits", "s.common_bits"), sql.bit_and("b.rare_bits", "s.rare_bits") %}
WITH partners AS (
  -- A bit that several partners share may stand for two of them.
  SELECT scope, min(segment) AS segment, {{ sql.any_bits("common_bits") }} AS common_bits, {{ sql.any_bits("rare_bits") }} AS rare_bits,
    {{ sql.any_bits("CASE WHEN sharers > 1 THEN rare_bits ELSE 0 END") }} AS shared_bits
  FROM (SELECT scope, segment, common_bits, rare_bits, count(*) AS sharers FROM {{ members }} GROUP BY scope, segment, common_bits, rare_bits) AS bits
  GROUP BY scope
)
SELECT s.scope AS scope, {{ common }} AS common_bits, {% for name in basket_id %}CASE WHEN {{ rare }} <> 0 THEN b.{{ name }} END AS {{ name }}, {% endfor %}s.segment AS segment, count(*) AS weight
FROM ({{ sql.spread_ids(baskets, basket_id + ["common_bits", "rare_bits"], "anchor") }}) AS b
{{ sql.join }} partners AS s ON s.scope = b.anchor
WHERE {{ sql.popcount(common) }} + {{ sql.popcount(rare) }} >= 2 OR {{ sql.bit_and("b.rare_bits", "s.shared_bits") }} <> 0
GROUP BY {{ range(1, basket_id | length + 4) | join(", ") }}
