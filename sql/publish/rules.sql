-- The result's {{ title }}. The measures are made of four counts: ab (both sides), a (left), b (right) and n (all baskets).
{% from "rules/measures.sql" import measures with context %}
{% set verdicts = {"expected_count": "r.expected_count", "could_be_chance": "r.beats_chance = 0"} %}
SELECT {{ "s.segment_value AS segment, " if source.segment }}lhs.items AS antecedent, rhs.items AS consequent,
{{- " lhs.labels AS antecedent_labels, rhs.labels AS consequent_labels," if labels }}
  r.support_count AS support_count, r.antecedent_count AS antecedent_count, r.consequent_count AS consequent_count,
{% for name in names %}
  {{ measures.get(name.text, verdicts.get(name.text)) }} AS {{ name }}{{ "," if not loop.last }}
{% endfor %}
FROM (
  SELECT r.*, {{ sql.double("support_count") }} AS ab, {{ sql.double("antecedent_count") }} AS a,
    {{ sql.double("consequent_count") }} AS b, {{ sql.double("baskets") }} AS n FROM {{ rules }} AS r
) AS r {{ sql.join }} {{ contents }} AS lhs ON lhs.itemset = r.antecedent {{ sql.join }} {{ contents }} AS rhs ON rhs.itemset = r.consequent
{% if source.segment %}
{{ sql.join }} {{ segments }} AS s ON s.segment = r.segment
{% endif %}
