-- The period of each time: there are {{ periods }}, of about as many baskets.
SELECT bought_at, {{ sql.int("1 + floor(%d * %s / sum(n) OVER ())" % (periods, sql.double("sum(n) OVER (ORDER BY bought_at) - n"))) }} AS period
FROM (SELECT bought_at, count(*) AS n FROM {{ baskets }} WHERE bought_at IS NOT NULL GROUP BY bought_at) AS times
