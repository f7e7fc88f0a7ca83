{# A line's item: NULL where it is NaN, or where --items-where leaves it out. #}
{% if condition or is_float %}
CASE WHEN {{ "NOT isnan(%s)" % column if is_float }}{{ " AND " if is_float and condition }}{{ "(\n%s\n)" % condition if condition }} THEN {{ column }} END
{% else %}
{{ column }}
{% endif %}
