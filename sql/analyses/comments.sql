-- The comments on tables.
SELECT database_name, schema_name, table_name, comment FROM duckdb_tables() WHERE comment IS NOT NULL
