-- The items, each with a word in which every basket that is set aside has a bit.
WITH huge AS (
  SELECT items, {{ sql.bit(sql.int("row_number() OVER (ORDER BY segment) - 1")) }} AS own_bit FROM {{ baskets }} WHERE {{ sql.length("items") }} > {{ longest }}
)
SELECT i.*, coalesce(h.huge_bits, 0) AS huge_bits
FROM {{ items }} AS i LEFT JOIN (
  SELECT item, {{ sql.any_bits("own_bit") }} AS huge_bits FROM ({{ sql.spread_ids("huge", ["own_bit"], "item") }}) AS held GROUP BY item
) AS h ON h.item = i.id
