-- Python's baskets, from a file with many on each line. A basket is its items with a separator between them.
SELECT CAST(string_split(unnest(baskets), separator) AS {{ type }}[]) AS items
FROM read_json(
  {{ path }}, columns = {separator: 'VARCHAR', baskets: 'VARCHAR[]'}, format = 'newline_delimited',
  hive_partitioning = false, maximum_object_size = {{ longest }}
)
