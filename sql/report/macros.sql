{# A table's rows in the report's segments, each with its segment's `place` and `baskets`. #}
{% macro placed(table) %}
(SELECT t.*, s.place, s.baskets FROM {{ table }} AS t JOIN {{ shown }} AS s ON {{ "s.segment IS NOT DISTINCT FROM t.segment" if by else "true" }})
{%- endmacro %}
{% macro names(column) %}
CAST({{ column.rstrip("s") ~ "_labels" if labels else column }} AS VARCHAR[])
{%- endmacro %}
{# The condition that two rows are of one rule. #}
{% macro same_rule(a, b) %}
{{ a }}.antecedent = {{ b }}.antecedent AND {{ a }}.consequent = {{ b }}.consequent{{ " AND %s.segment IS NOT DISTINCT FROM %s.segment" % (a, b) if by }}
{%- endmacro %}
