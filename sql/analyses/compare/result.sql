-- Every rule that is found in either group, with its figures in both. `change` speaks of group 2.
SELECT {{ "s.segment_value AS segment, " if source.segment }}lhs.items AS antecedent, rhs.items AS consequent,
{{- " lhs.labels AS antecedent_labels, rhs.labels AS consequent_labels," if labels }}
{% for g in (1, 2) %}
  r.support_count_{{ g }} AS support_count_{{ g }}, r.antecedent_count_{{ g }} AS antecedent_count_{{ g }}, r.consequent_count_{{ g }} AS consequent_count_{{ g }}, r.baskets_{{ g }} AS baskets_{{ g }},
  {{ sql.double("r.support_count_%d" % g) }} / nullif(r.antecedent_count_{{ g }}, 0) AS confidence_{{ g }},
  {{ sql.double("r.support_count_%d" % g) }} * r.baskets_{{ g }} / nullif({{ sql.double("r.antecedent_count_%d" % g) }} * r.consequent_count_{{ g }}, 0) AS lift_{{ g }},
{% if customers %}
  CASE WHEN c.direction <> 0 THEN coalesce(k{{ g }}.customers, 0) END AS customers_{{ g }},
{% endif %}
{% endfor %}
  CASE c.direction WHEN 1 THEN 'stronger' WHEN -1 THEN 'weaker' END AS {{ sql.identifier("change") }},
  c.surprise / ln(10e0) AS score, coalesce(c.follows_simpler, 0) = 1 AS follows_simpler
FROM {{ compared }} AS r {{ sql.join }} {{ contents }} AS lhs ON lhs.itemset = r.antecedent {{ sql.join }} {{ contents }} AS rhs ON rhs.itemset = r.consequent
{% if source.segment %}
{{ sql.join }} {{ segments }} AS s ON s.segment = r.segment
{% endif %}
LEFT JOIN {{ changed }} AS c ON c.antecedent = r.antecedent AND c.consequent = r.consequent
{% for table in customers %}
LEFT JOIN {{ table }} AS k{{ loop.index }} ON k{{ loop.index }}.itemset = r.itemset
{% endfor %}
