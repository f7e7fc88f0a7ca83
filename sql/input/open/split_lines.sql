{# The lines of a file as lists of items. A line of bare separators is no basket. #}
(
SELECT
  {{ "nullif(trim(cells[1]), '') AS column1," if has_id }}
  [
    {{ "cell" if exact else "CASE WHEN prefix(cell, ' ') OR suffix(cell, ' ') THEN nullif(trim(cell), '') ELSE cell END" }}
    FOR cell IN cells{{ "[2:]" if has_id }} IF {{ "trim(cell)" if exact else "cell" }} <> ''
  ] AS items,
  {{ "filename" if several }}
FROM (SELECT *, string_split(line, separator) AS cells FROM {{ rows }} WHERE regexp_matches(line, '[^\s\xA0\x00\x1F,;|]'))
) AS source_rows
