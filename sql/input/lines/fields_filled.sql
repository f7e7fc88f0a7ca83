{# The rows, with an order's fields on each of its lines. #}
{% from "input/macros.sql" import has_value %}
(
SELECT
{% for column in others %}
  {{ column }},
{% endfor %}
{% for field in fields %}
  first_value(source_rows.{{ field }}) OVER (PARTITION BY {{ key | join(", ") }} ORDER BY CASE WHEN {{ has_value(field, texts) }} THEN 0 ELSE 1 END) AS {{ field }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ rows }}
) AS source_rows
