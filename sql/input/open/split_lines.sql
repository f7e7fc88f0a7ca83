{# The lines of a file as lists of items. A line of bare separators is no basket. #}
{% set parted %}regexp_replace(line, '^(T?\d+): +', '\1' || separator){% endset %}
(
SELECT
  {{ "nullif(trim(cells[1]), '') AS column1," if has_id }}
  [{{ "trim(cell)" if trims else "cell" }} FOR cell IN cells{{ "[2:]" if has_id }} IF {{ "trim(cell)" if exact or trims else "cell" }} <> ''] AS items,
  {{ "filename" if several }}
FROM (SELECT *, string_split({{ parted if has_id else "line" }}, separator) AS cells FROM {{ rows }} WHERE regexp_matches(line, '[^\s\xA0\x00\x1F,;|]'))
) AS source_rows
