-- There is nothing to mine, as after a failed load. That must not wipe the last result.
SELECT 'The source has no baskets with items, so nothing was replaced. Check its load, and --where.' AS problem
FROM (SELECT count(item) AS total FROM {{ line_counts }} WHERE line_count > 0) AS counted WHERE total = 0
