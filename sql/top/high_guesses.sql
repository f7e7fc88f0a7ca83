-- How many segments started above their floor and never had to rise: they may have missed itemsets.
SELECT count(*)
FROM {{ floors }} AS f
JOIN {{ guesses }} AS g ON g.segment = f.segment
JOIN {{ reached }} AS r ON r.segment = f.segment
WHERE g.min_count > f.min_count AND r.min_count = g.min_count
