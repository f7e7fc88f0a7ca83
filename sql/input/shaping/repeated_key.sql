-- A key that is on more than one row of the product table.
{% from "input/macros.sql" import folded %}
SELECT min({{ sql.text(key) }}) AS repeated
FROM {{ products }}
WHERE {{ key }} IS NOT NULL
GROUP BY {{ folded(key) if loose else key }}
HAVING count(*) > 1
ORDER BY 1
LIMIT 1
