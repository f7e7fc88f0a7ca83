-- The baskets that the bitmaps range over: all those of a segment. Baskets without a rare item are
-- told by their signature, so equal ones merge into a weight. The others keep their list of items.
SELECT segment AS scope, common_bits, items, 1 AS weight FROM {{ baskets }} WHERE rare_bits <> 0
UNION ALL
SELECT segment AS scope, common_bits, {{ sql.no_list() }} AS items, count(*) AS weight FROM {{ baskets }} WHERE rare_bits = 0
GROUP BY segment, common_bits
