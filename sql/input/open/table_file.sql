-- The rows of a delimited file, as text.
{% from "input/macros.sql" import read_text, unpadded %}
SELECT
{% for column in columns %}
{% set cell = "file.cell_%d" % column.place if column.place is not none else sql.text("NULL") %}
  {{ unpadded(cell, spaces, column.as_typed) }} AS {{ column.name }},
{% endfor %}
  {{ "%s AS filename" % filename if filename }}
FROM {{ read_text(path, delimiter, width) }} AS file
