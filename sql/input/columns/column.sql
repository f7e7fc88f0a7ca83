{# A column: NULL where it is NaN, or where a condition leaves it out. #}
{% from "input/macros.sql" import is_number %}
{% if only or is_float %}
CASE WHEN {{ is_number(column) if is_float }}{{ " AND " if is_float and only }}{{ "(\n%s\n)" % only if only }} THEN {{ column }} END
{% else %}
{{ column }}
{% endif %}
