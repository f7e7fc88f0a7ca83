-- The suspects with the counts that {{ "the sizes of their baskets lead to" if expected else "plain lift expects" }}{{ ", and with their customers' repeats" if repeats }}.
{% from "macros.sql" import columns_of with context %}
{% macro join_rule(table, row) %}LEFT JOIN {{ table }} AS {{ row }} ON {{ row }}.antecedent = r.antecedent AND {{ row }}.consequent = r.consequent{% endmacro %}
SELECT {{ columns_of("r", ["antecedent", "consequent", "direction", "least_scale", "most_scale"]) }},
{% for g in (1, 2) %}
  {{ columns_of("r", ["ab_%d" % g, "lacking_%d" % g, "dispersion_%d" % g]) }}, {{ "coalesce(e%d.expected_count, 0)" % g if expected else "r.expected_%d" % g }} AS expected_{{ g }},
{% endfor %}
  {{ sql.greatest(["1e0", "v1.repeats", "v2.repeats"]) if repeats else "1e0" }} AS repeats
FROM {{ rules }} AS r
{% for table in expected %}
{{ join_rule(table, "e%d" % loop.index) }}
{% endfor %}
{% for table in repeats %}
{{ join_rule(table, "v%d" % loop.index) }}
{% endfor %}
