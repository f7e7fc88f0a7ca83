-- The baskets, each with the number of others that one of its items meets there{{ ", and a weight that halves with each quarter of the baskets that came later" if source.time }}.
SELECT b.items AS items, CASE WHEN b.size <= o.most THEN 1 ELSE 0 END AS ordinary, b.size - 1 AS company,
  {{ "coalesce(t.recency, 0.0625e0)" if source.time else sql.double(1) }} AS recency
FROM {{ baskets }} AS b CROSS JOIN {{ ordinary_size }} AS o
{% if source.time %}
LEFT JOIN (
  SELECT segment, bought_at, {{ sql.double("power(0.5e0, 4 * %s / sum(n) OVER (PARTITION BY segment))" % sql.double("sum(n) OVER (PARTITION BY segment ORDER BY bought_at DESC) - n")) }} AS recency
  FROM (SELECT segment, bought_at, count(*) AS n FROM {{ baskets }} WHERE bought_at IS NOT NULL GROUP BY segment, bought_at) AS times
) AS t ON t.segment = b.segment AND t.bought_at = b.bought_at
{% endif %}
