{# The rows, with no basket id where a word such as NULL stands for one. #}
(
SELECT * REPLACE ({% for column in texts %}CASE WHEN {{ column }} NOT IN ({{ words | join(", ") }}) THEN {{ column }} END AS {{ column }}, {% endfor %})
FROM {{ rows }}
) AS source_rows
