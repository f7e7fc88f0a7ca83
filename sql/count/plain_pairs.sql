-- Counts every pair in every basket. A pair's anchor is its rarer item.
WITH anchored AS (
  {{ sql.spread_ids(baskets, ["items"], "anchor") }}
), paired AS (
  {{ sql.spread_ids("anchored", ["anchor"], "partner") }}
)
SELECT anchor, partner, count(*) AS support_count
FROM paired
WHERE partner < anchor
GROUP BY anchor, partner
HAVING count(*) >= {{ min_count or "(SELECT min(min_count) FROM %s)" % segments }}
