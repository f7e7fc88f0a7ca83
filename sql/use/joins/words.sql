-- Numbers the items of the rules, rarest first, so that a side is looked for in few baskets.
{% set segment = "segment_name, " if source.segment else "" %}
SELECT {{ sql.int("row_number() OVER (ORDER BY coalesce(u.line_count, 0), %sw.word)" % segment) }} AS id, {{ segment }}w.word AS word
FROM (SELECT DISTINCT {{ segment }}word FROM {{ side_items }}) AS w
LEFT JOIN (SELECT {{ sql.text("item") }} AS word, count(*) AS line_count FROM {{ lines }} GROUP BY item) AS u ON u.word = w.word
