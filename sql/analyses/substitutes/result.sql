-- The substitutes, each pair once. `other` is the one on more lines.
{% from "analyses/macros.sql" import item_as, join_label with context %}
SELECT {{ "s.segment_value AS segment, " if source.segment }}{{ item_as("a", "item") }}, {{ item_as("b", "other") }},
  p.support_count AS support_count, p.expected_count AS expected_count, p.support_count / p.expected_count AS adjusted_lift
{{- ",\n  c.crossover AS crossover, %s AS customers_of_both" % sql.bigint("coalesce(v.customers, 0) + coalesce(w.n, 0)") if visits }}
FROM {{ pairs }} AS p {{ sql.join }} {{ segments }} AS s ON s.segment = p.segment
{{ sql.join }} {{ items }} AS a ON a.id = p.antecedent {{ join_label("a") }}
{{ sql.join }} {{ items }} AS b ON b.id = p.consequent {{ join_label("b") }}
{% if visits %}
LEFT JOIN (
  SELECT p.itemset AS itemset, count(*) AS customers
  FROM {{ pairs }} AS p {{ sql.join }} {{ visits }} AS x ON x.itemset = p.antecedent
  {{ sql.join }} {{ visits }} AS y ON y.itemset = p.consequent AND y.customer = x.customer GROUP BY p.itemset
) AS v ON v.itemset = p.itemset
LEFT JOIN {{ crossover }} AS c ON c.itemset = p.itemset
LEFT JOIN (SELECT itemset, n FROM {{ visits }} WHERE customer IS NULL) AS w ON w.itemset = p.itemset
{% endif %}
