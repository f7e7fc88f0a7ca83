-- The items whose names mean that there was none and, if asked, two that loose matching would make one.
{% from "input/macros.sql" import folded %}
WITH names AS (SELECT DISTINCT {{ sql.text(item) }} AS name FROM {{ rows }})
SELECT name, {{ sql.text("NULL") }} AS namesake FROM names WHERE lower(trim(name)) IN ({{ words | join(", ") }})
{% if namesakes %}
UNION ALL (
  SELECT min(name), max(name)
  FROM (FROM names QUALIFY count(*) OVER (PARTITION BY lower(trim(name))) > 1)
  GROUP BY {{ folded("name") }}
  HAVING count(*) > 1
  ORDER BY 1
  LIMIT 1
)
{% endif %}
