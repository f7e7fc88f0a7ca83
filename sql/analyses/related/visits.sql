-- The customers' baskets{{ ", each weighing a tenth less than the customer's next" if source.time }}.
{% set newer = "rank() OVER (PARTITION BY segment, customer ORDER BY CASE WHEN bought_at IS NULL THEN 1 ELSE 0 END, bought_at DESC) - 1" %}
SELECT segment, customer, items, size, {{ sql.double("power(0.9e0, %s)" % sql.least([200, newer]) if source.time else 1) }} AS recency
FROM {{ baskets }} WHERE customer IS NOT NULL
