{# The rows, with no basket id where a word such as NULL stands for one. Beside other words, NA may be a region. #}
(
SELECT * REPLACE (
{% for column in texts %}
  CASE WHEN {{ column }} NOT IN ({{ words | join(", ") }}) OR {{ column }} = 'NA' AND (
    SELECT coalesce(bool_or(NOT regexp_matches({{ column }}, '^\d+$|\d{3}')), true) FROM {{ rows }} WHERE {{ column }} NOT IN ({{ words | join(", ") }})
  ) THEN {{ column }} END AS {{ column }},
{% endfor %}
)
FROM {{ rows }}
) AS source_rows
