{# A list written as text, as a list: a, b, c or ['a', 'b'] or {a,b} or c("a", "b"). DuckDB only. #}
{% set column = "replace(%s, %s, chr(31))" % (cell, separator) if is_long else cell %}
{% set separator = "chr(31)" if is_long else separator %}
{% set quoted %}"(?:[^"\\]|\\.)*"|''(?:[^''\\]|\\.)*''{% endset %}
{% set paired %}regexp_replace({{ column }}, '\(({{ quoted }}), (-?[\d.]+)\)', '\1: \2', 'g'){% endset %}
{% set inner %}regexp_replace({{ paired }}, '(?s)^(?:c|set|frozenset|array|list)?\([\[{](.*)[\]}]\)$|^(?:c|set|list)?\((.*)\)$|^[\[{](.*)[\]}]$', '\1\2\3'){% endset %}
[
  nullif(trim(part), '') FOR part IN CASE
    WHEN NOT ({% for mark in [")", "]", "}", "''"] %}suffix({{ column }}, '{{ mark }}') OR {% endfor %}contains({{ column }}, '"')) THEN string_split({{ column }}, {{ separator }})
    WHEN {{ column }} LIKE '[%' AND json_valid({{ column }}) THEN {{ column }} ->> '$[*]'
    ELSE [
      -- A part in quotes loses them, and may have a quantity after them, as in {'a': 2} or [('a', 2)].
      CASE WHEN regexp_full_match(each, '({{ quoted }})(: ?[-\d.]+)?')
        THEN regexp_replace(regexp_replace(each, '(?s)^.(.*)["'']', '\1'), '\\(.)', '\1', 'g')
        WHEN each NOT IN ('NULL', 'None', 'nan') THEN each
      END
      FOR each IN regexp_extract_all(
        {{ inner }},
        '(?:{{ quoted }})(?:: ?[-\d.]+)?|[^\s\pZ' || {{ separator }} || '][^' || {{ separator }} || ']*'
      )
    ]
  END
]
