-- The numbered items of each side, in order.
SELECT s.side AS side, w.id AS id, row_number() OVER (PARTITION BY s.side ORDER BY w.id) AS place
FROM {{ side_items }} AS s {{ sql.join }} {{ words }} AS w ON w.word = s.word{{ " AND " ~ sql.same("w.segment_name", "s.segment_name") if source.segment }}
