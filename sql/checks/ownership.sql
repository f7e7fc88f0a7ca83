-- A table that sqlapriori did not make has the name of a result.
WITH present AS (
  SELECT
    lower(table_name) AS name,
    count(CASE
{% for result in results %}
      WHEN lower(table_name) = lower({{ result.name }}) AND lower(column_name) IN ('{{ result.columns | join("', '") }}') THEN 1
{% endfor %}
    END) AS our_columns
  FROM (
    {{ sql.columns_in(results[0].schema) | indent(4) }}
  ) AS known
  GROUP BY lower(table_name)
)
SELECT {{ sql.concat(["name", "' exists and sqlapriori did not make it. Export again with another --prefix.'"]) }} AS problem
FROM present
CROSS JOIN (SELECT count(*) AS runs FROM present WHERE name = lower({{ results[0].name }})) AS records
{% for result in results %}
{{ "WHERE" if loop.first else "  OR" }} (name = lower({{ result.name }}) AND (our_columns < {{ result.columns | length }}{{ " OR runs = 0" if not loop.first }}))
{% endfor %}
