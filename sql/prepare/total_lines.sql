-- How many lines have a basket id.
SELECT coalesce(sum(line_count), 0) FROM {{ line_counts }}
