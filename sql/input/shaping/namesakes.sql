-- Two items that loose matching would make one.
{% from "input/macros.sql" import folded %}
SELECT min(name), max(name)
FROM (SELECT DISTINCT CAST({{ item }} AS VARCHAR) AS name FROM {{ rows }})
GROUP BY {{ folded("name") }}
HAVING count(*) > 1
ORDER BY 1
LIMIT 1
