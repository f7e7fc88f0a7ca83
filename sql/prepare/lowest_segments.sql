-- The segments with the lowest threshold there is.
SELECT segment, {{ "segment_value, " if source.segment }}baskets, {{ sql.bigint(1) }} AS min_count FROM {{ segments }}
