{# The records of JSON files. Without `columns`, DuckDB reads every record to find them. #}
read_json(
  [{{ files | join(", ") }}], compression = 'uncompressed', hive_partitioning = false,
{% if columns %}
  columns = { {% for name, type in columns %}{{ name }}: {{ type }}, {% endfor %} },
  records = '{{ "auto" if columns | length == 1 else "true" }}', format = 'auto'
{% else %}
  sample_size = -1, union_by_name = true, map_inference_threshold = -1, field_appearance_threshold = 0
{% endif %}
)
