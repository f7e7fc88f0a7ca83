-- Each side with a column for each item. Equal sides share a `node`, and are looked for once.
SELECT listed.*, min(side) OVER (PARTITION BY {% for n in places %}{{ ", " if not loop.first }}item_{{ n }}{% endfor %}) AS node
FROM (
  SELECT side{% for n in places %}, {{ sql.int("max(CASE WHEN place = %d THEN id END)" % n) }} AS item_{{ n }}{% endfor %} FROM {{ members }} GROUP BY side
) AS listed
