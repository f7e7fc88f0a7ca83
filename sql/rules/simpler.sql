-- The rules with {{ size }} item{{ "s" if size > 1 }} on the left that matter: chosen ones, and those that lie one item
-- short of a longer one that matters.
SELECT DISTINCT itemset, antecedent
FROM (
  SELECT r.itemset AS itemset, r.antecedent AS antecedent
  FROM {{ rules }} AS r
  {{ sql.join }} {{ itemsets }} AS a ON a.id = r.antecedent AND a.size = {{ size }}
{% if longer %}
  UNION ALL
  SELECT whole.subset AS itemset, part.subset AS antecedent
  FROM {{ longer }} AS r
  {{ sql.join }} {{ subsets }} AS part ON part.itemset = r.antecedent
  {{ sql.join }} {{ subsets }} AS whole ON whole.itemset = r.itemset AND whole.item = part.item
{% endif %}
) AS found
