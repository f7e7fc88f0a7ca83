-- A group without baskets is a slip in its condition, or a failed load. That must not wipe the last result.
SELECT {{ problem }} AS problem
FROM (SELECT count(item) AS total FROM {{ line_counts }} WHERE line_count > 0) AS counted WHERE total = 0
