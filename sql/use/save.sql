-- Writes rows to a file. In CSV a list is a JSON array, and text that a spreadsheet would run as a
-- formula gets a leading apostrophe. JSON has no infinity.
COPY (
  SELECT
{% for column in columns %}
{% if csv and column.list is defined %}
    to_json({{ column.name }})
{% elif csv and column.text is defined %}
    regexp_replace(CAST({{ column.name }} AS VARCHAR), '^([=+@\t\r-])', '''\1')
{% elif json and column.float is defined %}
    CASE WHEN isfinite({{ column.name }}) THEN {{ column.name }} END
{% else %}
    {{ column.name }}
{% endif %}
    AS {{ column.name }}{{ "," if not loop.last }}
{% endfor %}
  FROM {{ rows }}
) TO {{ path }} (FORMAT {{ "csv" if csv else "json, ARRAY true" if json else "parquet" }}, PRESERVE_ORDER true)
