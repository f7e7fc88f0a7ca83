-- A group's segments, numbered as for all baskets so that both groups agree. Here one basket is enough to be counted.
{% from "macros.sql" import and_same_segment with context %}
SELECT s.segment AS segment, {{ "s.segment_value AS segment_value, " if source.segment }}coalesce(g.baskets, 0) AS baskets, {{ sql.bigint(1) }} AS min_count,
  t.line_count AS line_count
FROM {{ segments }} AS s LEFT JOIN {{ own }} AS g ON 1 = 1{{ and_same_segment("g", "s") }}
LEFT JOIN (
  SELECT {{ "segment_value, " if source.segment }}sum(line_count) AS line_count FROM {{ line_counts }} WHERE item IS NOT NULL{{ " GROUP BY segment_value" if source.segment }}
) AS t ON 1 = 1{{ and_same_segment("t", "s") }}
