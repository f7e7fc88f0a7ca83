-- Some cells of a text column that hold a separator, wherever they are.
SELECT {{ sql.text(column) }} FROM {{ rows }}
WHERE {% for mark in ["','", "';'", "'|'", "chr(10)"] %}{{ " OR " if not loop.first }}contains({{ sql.text(column) }}, {{ mark }}){% endfor %}

LIMIT 200
