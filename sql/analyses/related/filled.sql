-- The best sellers that fill the rest of each list.
SELECT id, other, list_rank FROM (
  SELECT o.id AS id, o.other AS other, o.taken + row_number() OVER (PARTITION BY o.id ORDER BY o.place) AS list_rank
  FROM (
    SELECT a.id AS id, b.id AS other, b.place AS place, coalesce(t.taken, 0) AS taken
    FROM {{ products }} AS a LEFT JOIN (SELECT id, count(*) AS taken FROM {{ listed }} GROUP BY id) AS t ON t.id = a.id
    {{ sql.join }} (SELECT id, segment, place FROM {{ products }} WHERE place <= {{ limit + 1 }}) AS b ON b.segment = a.segment
    WHERE b.id <> a.id AND coalesce(t.taken, 0) < {{ limit }}
  ) AS o
  {{ sql.anti_join("%s AS l" % listed, "l.id = o.id AND l.other = o.other") }}
) AS ranked WHERE list_rank <= {{ limit }}
