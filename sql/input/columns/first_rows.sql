-- The first rows, as text.
SELECT {% for column in columns %}{{ sql.text(column) }} AS value_{{ loop.index }}{{ ", " if not loop.last }}{% endfor %}

FROM {{ rows }}
LIMIT {{ limit }}
