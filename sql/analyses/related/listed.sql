-- Each product's list so far: its own links{{ ", then those that it borrows, which score no more than its weakest own" if lent }}.
WITH offers AS (
  SELECT id, other, 1 AS own, score, support_count, expected_count FROM {{ scored }}
{% if lent %}
  UNION ALL
  SELECT l.id, l.other, 0, {{ sql.least(["l.score", "coalesce(w.weakest, l.score)"]) }}, NULL, NULL
  FROM {{ lent }} AS l LEFT JOIN (SELECT id, min(score) AS weakest FROM {{ scored }} GROUP BY id) AS w ON w.id = l.id
  {{ sql.anti_join("%s AS s" % scored, "s.id = l.id AND s.other = l.other") }}
{% endif %}
)
SELECT * FROM (
  SELECT o.*, row_number() OVER (PARTITION BY o.id ORDER BY o.own DESC, o.score DESC, p.place) AS list_rank
  FROM offers AS o {{ sql.join }} {{ products }} AS p ON p.id = o.other
) AS ranked WHERE list_rank <= {{ limit }}
