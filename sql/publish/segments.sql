-- The result's segments.
SELECT segment_value AS segment, baskets, min_count FROM {{ segments }}
