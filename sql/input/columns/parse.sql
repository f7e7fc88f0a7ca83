-- An expression as a tree.
SELECT json_serialize_sql('SELECT (' || {{ text }} || chr(10) || ')')
