-- The pairs and their items, as itemsets.
SELECT itemset AS id, antecedent AS parent, consequent AS item, 2 AS size FROM {{ pairs }}
UNION ALL SELECT DISTINCT antecedent AS id, 0 AS parent, {{ sql.int("antecedent") }} AS item, 1 AS size FROM {{ pairs }}
