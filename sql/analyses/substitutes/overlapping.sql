-- Leaves out the pairs of which one began to sell only as the other ended.
WITH spans AS (
  SELECT itemset, {{ sql.div("min(size_class)", 1000) }} AS began, {{ sql.div("max(size_class)", 1000) }} AS ended FROM {{ item_classes }} GROUP BY itemset
)
SELECT p.* FROM {{ pairs }} AS p JOIN spans AS a ON a.itemset = p.antecedent JOIN spans AS b ON b.itemset = p.consequent
WHERE NOT (a.ended <= b.began AND a.began < b.ended) AND NOT (b.ended <= a.began AND b.began < a.ended)
