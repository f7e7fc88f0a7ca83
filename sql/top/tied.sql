-- The segments whose tie has just been cut, with its count.
SELECT {{ "segment_value" if source.segment else "NULL" }} AS segment_value, min_count FROM {{ segments }} WHERE is_cut = 1 ORDER BY baskets DESC, segment
