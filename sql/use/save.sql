-- Writes rows to a file.
COPY (
{{ cells }}
) TO {{ path }} (FORMAT {{ "csv" if csv else "json, ARRAY true" if json else "parquet" }}, PRESERVE_ORDER true)
