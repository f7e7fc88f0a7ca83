SELECT DISTINCT coalesce({{ sql.text("segment") }}, 'NULL') FROM {{ related }}
