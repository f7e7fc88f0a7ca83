-- The segments, with the count below which a pair tells nothing.
SELECT segment, {{ "segment_value, " if source.segment }}baskets, {{ sql.bigint(2) }} AS min_count FROM {{ segments }}
