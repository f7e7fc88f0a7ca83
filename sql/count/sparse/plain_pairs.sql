-- Counts every pair in every basket. A pair's anchor is its rarer item.
{{ sql.count_pairs(baskets, min_count or "(SELECT min(min_count) FROM %s)" % segments) }}
