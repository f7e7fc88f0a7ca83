-- How many baskets of a batch reach each node.
{% include "use/match/walk.sql" %}

SELECT node, count(*) AS baskets FROM walk GROUP BY node
