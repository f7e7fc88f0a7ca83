-- Python's baskets, from a file with many on each line: as lists, or as texts with a separator between items.
SELECT CAST({{ "string_split(unnest(baskets), separator)" if is_joined else "unnest(baskets)" }} AS {{ type }}[]) AS items
FROM read_json(
  {{ path }}, columns = {separator: 'VARCHAR', baskets: '{{ "VARCHAR[]" if is_joined else "BIGINT[][]" }}'},
  format = 'newline_delimited', hive_partitioning = false, maximum_object_size = {{ longest }}
)
