-- The comment on the table of this name, if there is one. A view counts as a table without any.
SELECT comment
FROM (
  SELECT database_name, schema_name, table_name, comment FROM duckdb_tables()
  UNION ALL
  SELECT database_name, schema_name, view_name, NULL FROM duckdb_views()
)
WHERE [lower(database_name), lower(schema_name), lower(table_name)] = [{% for part in place %}lower({{ part }}), {% endfor %}]
