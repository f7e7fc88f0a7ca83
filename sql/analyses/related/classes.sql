-- The items' size classes, in the order of the shortlist. That halves the time to join them.
SELECT * FROM {{ item_classes }} ORDER BY itemset, size_class
