-- The baskets that would hold both sides of each rule if nothing but their sizes were at work.
{% from "evidence/macros.sql" import chance, exact_sum with context %}
SELECT antecedent, consequent, max(size) AS size, {{ exact_sum("n * chance") }} AS expected_count{{ ", sum(weight * chance) AS expected_share" if by_customer }}
FROM (
  SELECT r.antecedent AS antecedent, r.consequent AS consequent, a.size + b.size AS size, a.n AS n,{{ " a.weight AS weight," if by_customer }}
    {{ chance("a", "b") }} AS chance
  FROM {{ rules }} AS r {{ sql.join }} {{ sides }} AS a ON a.itemset = r.antecedent
  {{ sql.join }} {{ sides }} AS b ON b.itemset = r.consequent AND b.size_class = a.size_class
) AS classes GROUP BY antecedent, consequent
