{# Flat records, in the types of the first ones. A later key or value that does not fit is an error, and is never rounded. #}
(
SELECT
{% for column, _, literal in columns %}
{% set type = literal.text | trim("'") %}
{% if type == "VARCHAR" %}
  {{ column }} ->> '$' AS {{ column }},
{% elif type == "BIGINT" %}
  CASE WHEN contains({{ column }}, '.') OR contains({{ column }}, 'e') THEN error('a fraction') ELSE CAST(CAST({{ column }} AS VARCHAR) AS {{ type }}) END AS {{ column }},
{% else %}
  CAST(CAST({{ column }} AS VARCHAR) AS {{ type }}) AS {{ column }},
{% endif %}
{% endfor %}
FROM read_json(
  [{{ files | join(", ") }}], compression = 'uncompressed', hive_partitioning = false, records = 'true',
  sample_size = {{ sample }}, maximum_depth = 1, map_inference_threshold = -1, field_appearance_threshold = 0
)
)
