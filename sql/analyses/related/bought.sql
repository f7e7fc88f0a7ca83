-- Each customer's baskets with each product.
SELECT segment, customer, item AS id, count(*) AS baskets, sum(recency) AS recent_baskets
FROM ({{ sql.spread_ids(visits, ["segment", "customer", "recency"], "item") }}) AS held GROUP BY segment, customer, item
