-- The segment with the most itemsets in a level, and the count of the best tenth of them.
WITH fullest AS (
  SELECT segment, count(*) AS itemsets FROM {{ frequent }} GROUP BY segment ORDER BY count(*) DESC, segment LIMIT 1
), counts AS (
  SELECT f.segment AS segment, f.support_count AS support_count, u.itemsets AS itemsets, count(*) AS alike
  FROM {{ frequent }} AS f JOIN fullest AS u ON u.segment = f.segment
  GROUP BY f.segment, f.support_count, u.itemsets
), ranked AS (
  SELECT counts.*, sum(alike) OVER (ORDER BY support_count DESC) AS reaching FROM counts
)
SELECT {{ "s.segment_value" if source.segment else "NULL" }} AS segment_value, s.baskets, s.min_count, r.support_count
FROM ranked AS r JOIN {{ segments }} AS s ON s.segment = r.segment
WHERE 10 * r.reaching > r.itemsets
ORDER BY r.support_count DESC
LIMIT 1
