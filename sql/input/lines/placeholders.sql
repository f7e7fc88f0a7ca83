-- The items whose names mean that there was none.
SELECT name
FROM (SELECT DISTINCT {{ sql.text(item) }} AS name FROM {{ rows }}) AS names
WHERE lower(trim(name)) IN ({{ words | join(", ") }})
