-- A file with a basket on each line, as lists of items. Each line is read as one cell.
{% from "input/macros.sql" import read_text, unpadded %}
SELECT
  {{ "nullif(%s, '') AS column1," % unpadded("cells[1]", spaces) if has_id }}
  [{{ unpadded("cell", spaces, exact) }} FOR cell IN cells{{ "[2:]" if has_id }} IF cell <> ''] AS items,
  {{ "%s AS filename" % filename if filename }}
FROM (SELECT string_split(cell_0, {{ separator }}) AS cells FROM {{ read_text(path, "chr(30)", 1) }})
