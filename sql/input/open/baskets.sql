-- Python's baskets, from a file with many on each line.
SELECT unnest(baskets) AS items
FROM read_json(
  {{ path }}, columns = {baskets: '{{ type }}[][]'}, format = 'newline_delimited', records = 'false',
  hive_partitioning = false, maximum_object_size = {{ longest }}
)
