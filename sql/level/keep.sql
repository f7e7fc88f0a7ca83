-- Keeps the itemsets that are in enough baskets.
SELECT c.*
FROM {{ counted }} AS c
JOIN {{ segments }} AS s ON s.segment = c.segment
WHERE c.support_count >= s.min_count
