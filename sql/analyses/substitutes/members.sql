{# The items of each of those itemsets. An item's id is also that of the itemset of just this item. #}
SELECT id AS itemset, item FROM {{ itemsets }}
UNION ALL SELECT id AS itemset, {{ sql.int("parent") }} AS item FROM {{ itemsets }} WHERE size = 2
