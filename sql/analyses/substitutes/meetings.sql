-- Counts the pairs within the spans.
WITH anchored AS (
  SELECT b.items AS items, s.first_partner AS first_partner, s.last_partner AS last_partner, s.shift AS shift
  FROM ({{ sql.spread_ids(baskets, ["items"], "anchor") }}) AS b {{ sql.join }} {{ spans }} AS s ON s.anchor = b.anchor
)
SELECT {{ sql.below("shift + partner", cells) if cells else "shift + partner" }} AS cell, count(*) AS n
FROM ({{ sql.spread_ids("anchored", ["first_partner", "last_partner", "shift"], "partner") }}) AS paired
WHERE partner BETWEEN first_partner AND last_partner
GROUP BY 1
