-- For each longer rule, the rules that have one item fewer on the left.
SELECT r.antecedent AS longer, part.subset AS antecedent, r.consequent AS consequent, whole.subset AS itemset,
  w.support_count AS support_count, {{ sql.double("w.support_count") }} / p.support_count AS confidence
FROM {{ rules }} AS r {{ sql.join }} {{ subsets }} AS part ON part.itemset = r.antecedent AND r.size > 2
{{ sql.join }} {{ subsets }} AS whole ON whole.itemset = r.itemset AND whole.item = part.item
{{ sql.join }} {{ itemsets }} AS p ON p.id = part.subset {{ sql.join }} {{ itemsets }} AS w ON w.id = whole.subset
