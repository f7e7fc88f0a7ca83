-- Each segment's number, name and threshold, largest first.
SELECT segment, {{ "coalesce(%s, 'NULL')" % sql.text("segment_value") if source.segment else "NULL" }} AS name, min_count
FROM {{ segments }}
ORDER BY baskets DESC, segment
