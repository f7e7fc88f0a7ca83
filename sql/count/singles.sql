-- The items that need a bitmap, each over all the baskets of its segment.
SELECT id AS itemset, segment AS scope, item FROM {{ frequent }}
