-- The figures of the summary.
SELECT
  (SELECT count(*) FROM itemsets),
  (SELECT count(*) FROM rules),
  {{ "count(*), max(min_count) FROM segments" if by else "1, min_count FROM run" }}
