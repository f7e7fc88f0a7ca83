-- The segment with the most itemsets in a level, and the count of the best tenth of them.
WITH fullest AS (
  SELECT segment, count(*) AS itemsets FROM {{ frequent }} GROUP BY segment ORDER BY count(*) DESC, segment LIMIT 1
), ranked AS (
  SELECT f.segment AS segment, f.support_count AS support_count, u.itemsets AS itemsets,
    row_number() OVER (ORDER BY f.support_count DESC) AS count_rank
  FROM {{ frequent }} AS f
  JOIN fullest AS u ON u.segment = f.segment
)
SELECT {{ "s.segment_value" if source.segment else "NULL" }} AS segment_value, s.baskets, s.min_count, r.support_count
FROM ranked AS r
JOIN {{ segments }} AS s ON s.segment = r.segment
WHERE r.count_rank = 1 + {{ sql.div("r.itemsets", 10) }}
