-- For each of some columns, how many of its cells hold a text.
SELECT {% for column in columns %}count(CASE WHEN {{ sql.text(column) }} = {{ cell }} THEN 1 END) AS holds_{{ loop.index }}{{ ", " if not loop.last }}{% endfor %}

FROM {{ rows }}
