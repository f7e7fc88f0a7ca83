-- The count of the commonest wanted itemset of a level, and its segment's baskets.
SELECT f.support_count, s.baskets
FROM {{ frequent }} AS f
JOIN {{ segments }} AS s ON s.segment = f.segment{{ " AND f.marks = %d" % required if required }}
ORDER BY f.support_count DESC, s.baskets
LIMIT 1
