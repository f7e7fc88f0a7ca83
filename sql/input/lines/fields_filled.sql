{# The rows, with an order's fields on each of its lines. #}
(
SELECT * REPLACE ({% for column in columns %}any_value({{ column }}) OVER (PARTITION BY {{ key | join(", ") }}) AS {{ column }}, {% endfor %})
FROM {{ rows }}
) AS source_rows
