-- Two items whose names differ only in outer spaces or letter case.
SELECT min(name) AS one_name, max(name) AS other_name
FROM (SELECT DISTINCT {{ sql.text(item) }} AS name FROM {{ rows }}) AS names
GROUP BY lower(trim(name))
HAVING count(*) > 1
ORDER BY 1
LIMIT 1
