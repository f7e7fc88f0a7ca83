{# The records of JSON files. Without `columns`, DuckDB finds them in a sample of the records, or at -1 in all. #}
read_json(
  [{{ files | join(", ") }}], compression = 'uncompressed', hive_partitioning = false,
{% if columns is defined %}
  columns = { {% for _, name, type in columns %}{{ name }}: {{ type }}, {% endfor %} },
  records = '{{ "auto" if columns | length == 1 else "true" }}', format = 'auto'
{% else %}
  sample_size = {{ sample }}, union_by_name = true, map_inference_threshold = -1, field_appearance_threshold = 0
{% endif %}
)
