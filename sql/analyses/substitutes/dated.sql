-- The baskets, with each size class split into {{ periods }} periods of about as many baskets. Period 0 has those without a time.
{% from "macros.sql" import columns_of with context %}
SELECT {{ columns_of("b", basket_id + basket_facts) }}, b.segment AS segment, b.items AS items, b.size AS size,
  b.size_class + 1000 * coalesce(p.period, 0) AS size_class
FROM {{ baskets }} AS b LEFT JOIN (
  SELECT bought_at, {{ sql.int("1 + floor(%d * %s / sum(n) OVER ())" % (periods, sql.double("sum(n) OVER (ORDER BY bought_at) - n"))) }} AS period
  FROM (SELECT bought_at, count(*) AS n FROM {{ baskets }} WHERE bought_at IS NOT NULL GROUP BY bought_at) AS times
) AS p ON p.bought_at = b.bought_at
