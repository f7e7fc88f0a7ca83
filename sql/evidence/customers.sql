-- The customers behind each itemset. A basket without a customer is a customer of its own.
SELECT itemset, {{ sql.bigint("sum(CASE WHEN customer IS NULL THEN n ELSE 1 END)") }} AS customers FROM {{ visits }} GROUP BY itemset
