-- The baskets that the bitmaps range over: all those of a segment. Baskets without a rare item are
-- told by their signature, so equal ones merge into a weight. The others keep their id.
SELECT segment AS scope, common_bits, {{ basket_id | join(", ") }}, segment, 1 AS weight FROM {{ baskets }} WHERE rare_bits <> 0
UNION ALL
SELECT segment AS scope, common_bits, {% for name in basket_id %}NULL AS {{ name }}, {% endfor %}segment, count(*) AS weight FROM {{ baskets }} WHERE rare_bits = 0
GROUP BY segment, common_bits
