-- The items that need a bitmap, each over all the baskets of its segment.
SELECT {{ sql.bigint("id") }} AS itemset, segment AS scope, id AS item, common_bits FROM {{ items }}
WHERE id IN (SELECT * FROM (SELECT item FROM {{ frequent }} UNION ALL SELECT anchor FROM {{ frequent }}) AS ids)
