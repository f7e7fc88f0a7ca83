{# The rows, with an order's fields on each of its lines. #}
(
SELECT
{% for column in others %}
  {{ column }},
{% endfor %}
{% for field in fields %}
{% set own = "source_rows.%s" % field %}
  first_value({{ own }}) OVER (PARTITION BY {{ key | join(", ") }} ORDER BY CASE WHEN {{ sql.text(own) }} <> '' THEN 0 ELSE 1 END) AS {{ field }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ rows }}
) AS source_rows
