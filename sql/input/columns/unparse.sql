-- A tree as SQL.
SELECT json_deserialize_sql({{ tree }})
