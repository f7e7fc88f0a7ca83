-- The rows, with these columns as lists of text. DuckDB only.
SELECT * REPLACE ({% for column in columns %}CAST({{ column }} AS VARCHAR[]) AS {{ column }}, {% endfor %})
FROM (
{{ rows }}
)
