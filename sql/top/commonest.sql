-- The counts of each segment's {{ most }} commonest items.
SELECT * FROM (
  SELECT t.*, row_number() OVER ({{ "PARTITION BY segment_value " if source.segment }}ORDER BY line_count DESC, {{ sql.in_order("item") }}) AS place FROM {{ line_counts }} AS t
) AS placed WHERE place <= {{ most }}
