{# The tables and views that have the name of one of the `results`, and whether each is ours.
   This is the one definition of owning a table: it has the columns of its kind, and so has the
   first table of its family. `columns` lists table_name and column_name, which is NULL for a view. #}
WITH namesakes AS (
  SELECT table_name, CASE
{% for result in results %}
    WHEN {{ sql.is_named("table_name", result.name) }} THEN {% for shape in result.shapes %}{{ " OR " if not loop.first }}count(CASE WHEN lower(column_name) IN ('{{ shape | join("', '") }}') THEN 1 END) = {{ shape | length }}{% endfor +%}
{% endfor %}
  END AS has_our_columns FROM ({{ columns | string | indent(4) }}) AS listed GROUP BY table_name
) SELECT table_name, has_our_columns AND (SELECT count(*) FROM namesakes WHERE has_our_columns AND {{ sql.is_named("table_name", results[0].name) }}) > 0 AS ours
FROM namesakes WHERE has_our_columns IS NOT NULL
