-- The most items that an ordinary basket has: {{ least }}, or {{ times_median }} times the median if that is more.
SELECT {{ sql.greatest([least, "%d * min(size)" % times_median]) }} AS most
FROM (
  SELECT size, sum(n) OVER (ORDER BY size) AS up_to_here, sum(n) OVER () AS baskets
  FROM (SELECT size, count(*) AS n FROM {{ baskets }} GROUP BY size) AS sizes
) AS running WHERE 2 * up_to_here >= baskets
