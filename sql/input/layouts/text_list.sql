{# A list written as text, as a list: a, b, c or ['a', 'b'] or {a,b}. DuckDB only. #}
[
  nullif(trim(part), '') FOR part IN CASE
    WHEN {{ column }} LIKE '["%' AND json_valid({{ column }}) THEN {{ column }} ->> '$[*]'
    WHEN {{ column }} LIKE '[%]' OR (prefix({{ column }}, '{') AND suffix({{ column }}, '}')) THEN CAST('[' || {{ column }}[2:-2] || ']' AS VARCHAR[])
    ELSE string_split({{ column }}, {{ separator }})
  END
]
