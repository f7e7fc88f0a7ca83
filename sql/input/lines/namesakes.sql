-- Two items that loose matching would make one.
{% from "input/macros.sql" import folded %}
SELECT min(name) AS one_name, max(name) AS other_name
FROM (SELECT DISTINCT {{ sql.text(item) }} AS name FROM {{ rows }}) AS names
GROUP BY {{ folded("name") }}
HAVING count(*) > 1
ORDER BY 1
LIMIT 1
