{# A column of a line: NULL where it is NaN, or where --items-where leaves the item out. #}
{% from "input/macros.sql" import is_number %}
{% if condition or is_float %}
CASE WHEN {{ is_number(column) if is_float }}{{ " AND " if is_float and condition }}{{ "(\n%s\n)" % condition if condition }} THEN {{ column }} END
{% else %}
{{ column }}
{% endif %}
