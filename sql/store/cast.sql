-- A table with its columns cast to the given types.
SELECT {% for name, type in types.items() %}{{ ", " if not loop.first }}CAST({{ name }} AS {{ type }}) AS {{ name }}{% endfor %} FROM {{ table }}
