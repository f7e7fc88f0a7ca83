-- How many candidates each segment joined and counted.
SELECT segment, {{ sql.bigint("sum(joined)") }} AS joined, {{ sql.bigint("sum(counted)") }} AS counted
FROM (
  SELECT segment, count(*) AS joined, 0 AS counted FROM {{ joined }} GROUP BY segment
  UNION ALL
  SELECT segment, 0 AS joined, count(*) AS counted FROM {{ candidates }} GROUP BY segment
) AS both_counts
GROUP BY segment
