-- How many baskets hold each node.
SELECT node, count(*) AS baskets FROM {{ holders }} GROUP BY node
