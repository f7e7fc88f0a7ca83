-- The user's views, with their SQL.
SELECT view_name, sql FROM duckdb_views() WHERE NOT internal
