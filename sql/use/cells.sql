-- Rows as a file holds them. In CSV a list is a JSON array, and text that a spreadsheet would run as
-- a formula gets a leading apostrophe. In a workbook a list is text. Neither it nor JSON has infinity.
SELECT
{% for column in columns %}
{% if csv and column.list is defined %}
  to_json({{ column.name }})
{% elif csv and column.text is defined %}
  regexp_replace(CAST({{ column.name }} AS VARCHAR), {{ formula }}, '''\1')
{% elif (json or xlsx) and column.float is defined %}
  CASE WHEN isfinite({{ column.name }}) THEN {{ column.name }} END
{% elif xlsx and column.list is defined %}
  array_to_string({{ column.name }}, ' + ')
{% elif xlsx and column.integer is undefined and column.decimal is undefined %}
  CAST({{ column.name }} AS VARCHAR)
{% else %}
  {{ column.name }}
{% endif %}
  AS {{ column.heading }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ rows }}
