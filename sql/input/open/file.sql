-- The rows of a delimited file, as text: its columns or, where each line is a basket, the whole line.
{# Few cells are padded, and asking is cheaper than trimming. #}
{% macro unpadded(cell, as_typed) %}
{% set trimmed %}trim({{ cell }}, {% for space in spaces %}{{ " || " if not loop.first }}chr({{ space }}){% endfor %}){% endset %}
CASE WHEN {% for space in spaces %}{{ " OR " if not loop.first }}prefix({{ cell }}, chr({{ space }})) OR suffix({{ cell }}, chr({{ space }})){% endfor %}

    THEN CASE WHEN {{ trimmed }} <> '' THEN {{ cell if as_typed else trimmed }} END ELSE {{ cell }} END
{%- endmacro %}
SELECT
{% if columns is defined %}
{% for name, place, as_typed in columns %}
{% set cell = "file.cell_%d" % place if place is not none else sql.text("NULL") %}
  {{ unpadded(cell, as_typed) if spaces else cell }} AS {{ name }},
{% endfor %}
{% else %}
  cell_0 AS line, {{ separator }} AS separator,
{% endif %}
  {{ "%s AS filename" % filename if filename }}
FROM read_csv(
  {{ path }}, auto_detect = false, header = false, strict_mode = true, compression = 'none', hive_partitioning = false,
  delim = {{ delimiter }}, quote = '"', escape = '"', new_line = '\n', max_line_size = 16000000, buffer_size = 16000000,
  columns = { {% for n in range(width | default(1)) %}cell_{{ n }}: 'VARCHAR', {% endfor %} }
) AS file
