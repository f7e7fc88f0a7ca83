-- The items that need a bitmap, each over all the baskets of its segment.
SELECT f.id AS itemset, f.segment AS scope, f.item AS item, i.common_bits AS common_bits
FROM {{ frequent }} AS f
JOIN {{ items }} AS i ON i.id = f.item
