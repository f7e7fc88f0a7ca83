-- Leaves out the pairs of which one began to sell only as the other ended.
{% from "macros.sql" import columns_of with context %}
WITH spans AS (
  SELECT itemset, {{ sql.div("min(size_class)", 1000) }} AS began, {{ sql.div("max(size_class)", 1000) }} AS ended FROM {{ item_classes }} GROUP BY itemset
)
SELECT {{ columns_of("p", ["itemset", "antecedent", "consequent", "segment", "support_count", "antecedent_count"]) }}
FROM {{ pairs }} AS p JOIN spans AS a ON a.itemset = p.antecedent JOIN spans AS b ON b.itemset = p.consequent
WHERE NOT (a.ended <= b.began AND a.began < b.ended) AND NOT (b.ended <= a.began AND b.began < a.ended)
