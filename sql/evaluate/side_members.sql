-- The items of each side, as the held-out baskets number them.
SELECT -m.side AS itemset, i.id AS item
FROM {{ members }} AS m {{ sql.join }} {{ words }} AS w ON w.id = m.id
{{ sql.join }} (SELECT id, {{ sql.text("item") }} AS word{{ ", %s AS segment_name" % sql.text("segment_value") if source.segment }} FROM {{ items }}) AS i
  ON i.word = w.word{{ " AND " ~ sql.same("i.segment_name", "w.segment_name") if source.segment }}
