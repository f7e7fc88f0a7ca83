{# The pairs and their items, as itemsets. #}
SELECT itemset AS id, antecedent AS parent, consequent AS item, 2 AS size FROM {{ pairs }}
UNION ALL SELECT DISTINCT {{ sql.bigint("item") }} AS id, 0 AS parent, item, 1 AS size
FROM (SELECT {{ sql.int("antecedent") }} AS item FROM {{ pairs }} UNION ALL SELECT consequent AS item FROM {{ pairs }}) AS paired
