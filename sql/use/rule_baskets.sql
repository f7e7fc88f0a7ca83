-- Each rule with each basket that holds both of its sides.
SELECT
  {{ "segment, " if by }}antecedent, consequent{{ ", antecedent_labels, consequent_labels" if labels }}
  {%- for name in ids %}, basket_{{ loop.index }} AS {{ name }}{% endfor %}

FROM {{ holders }} JOIN {{ rules }} USING (rule)
ORDER BY rule{% for name in ids %}, basket_{{ loop.index }}{% endfor %}
