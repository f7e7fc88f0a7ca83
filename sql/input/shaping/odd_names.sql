-- The items whose names mean that there was none, or differ from others' only in case or outer spaces.
SELECT min(name) AS one, max(name) AS other, max(is_placeholder) AS are_placeholders
FROM (
  SELECT name, CASE WHEN lower(trim(name)) IN ({{ words | join(", ") }}) THEN 1 ELSE 0 END AS is_placeholder
  FROM (SELECT DISTINCT {{ sql.text(item) }} AS name FROM {{ rows }}) AS names
) AS judged
GROUP BY lower(trim(name))
HAVING count(*) > 1 OR max(is_placeholder) = 1
