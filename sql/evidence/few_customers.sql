-- The largest segments whose baskets are from a handful of customers, who came again and again.
SELECT {{ "segment_value" if source.segment else "NULL" }} AS segment_value, baskets, customers
FROM (
  SELECT {{ "segment_value, " if source.segment }}count(*) AS baskets, count(DISTINCT customer) + count(*) - count(customer) AS customers
  FROM {{ basket_sizes }}{{ " GROUP BY segment_value" if source.segment }}
) AS counted
WHERE customers <= {{ handful }} AND baskets >= 3 * customers
ORDER BY baskets DESC, 1
