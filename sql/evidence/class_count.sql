-- The most size classes that one item is in.
SELECT max(classes) FROM (SELECT count(*) AS classes FROM {{ item_classes }} GROUP BY itemset) AS counted
