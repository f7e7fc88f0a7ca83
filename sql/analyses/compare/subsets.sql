-- For each of those itemsets and each of its items, the subset that is left without that item.
SELECT DISTINCT m.id AS itemset, l.item AS item, CASE WHEN l.size = 1 THEN m.parent ELSE p.id END AS subset
FROM {{ links }} AS l JOIN {{ matched }} AS m ON m.found_in = l.found_in AND m.itemset = l.itemset
LEFT JOIN {{ matched }} AS p ON p.found_in = l.found_in AND p.itemset = l.subset
