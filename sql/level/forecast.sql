-- What lies ahead of a level. Each of a parent's children loses some of the parent's baskets. If
-- some children's losses together leave enough baskets, every mix of their items is frequent.
WITH losses AS (
  SELECT
    c.segment AS segment,
    c.parent AS parent,
    p.support_count - s.min_count AS spare,
    sum(p.support_count - c.support_count) OVER (
      PARTITION BY c.parent ORDER BY c.support_count DESC ROWS UNBOUNDED PRECEDING
    ) AS lost
  FROM {{ frequent }} AS c
  JOIN {{ parents }} AS p ON p.id = c.parent
  JOIN {{ segments }} AS s ON s.segment = c.segment
), families AS (
  SELECT segment, count(*) AS children, count(CASE WHEN lost <= spare THEN 1 END) AS sure
  FROM losses
  GROUP BY segment, parent
)
SELECT sure, count(*) AS families, sum(children * (children - 1)) AS twice_joined
FROM families
GROUP BY sure
