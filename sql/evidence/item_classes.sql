-- Each item in each size class: its baskets, and their share p of the class. `room` is the class's largest size,
-- and `spread` the sum of p (1 - p) over all items, in which an item too rare to be numbered counts as p.
WITH counts AS (
  SELECT c.item AS itemset, i.segment AS segment, c.size_class AS size_class, c.n AS n{{ ", coalesce(p.is_product, 0) AS is_product" if relatives }}
  FROM {{ class_counts }} AS c {{ sql.join }} {{ items }} AS i ON i.id = c.item
{% if relatives %}
  LEFT JOIN (SELECT DISTINCT item, is_product FROM {{ relatives }} WHERE is_product = 1) AS p ON p.item = i.item
{% endif %}
), classes AS (
  SELECT b.segment AS segment, b.size_class AS size_class, b.baskets AS baskets, b.room AS room, (b.total - c.squares / b.baskets) / b.baskets AS spread
  FROM (
    SELECT segment, size_class, {{ sql.double("count(*)") }} AS baskets, max(size) AS room, {{ sql.double("sum(size)") }} AS total FROM {{ baskets }} GROUP BY segment, size_class
  ) AS b JOIN (
    SELECT segment, size_class, sum({{ sql.double("n") }} * n{{ " * is_product" if relatives }}) AS squares FROM counts GROUP BY segment, size_class
  ) AS c ON c.segment = b.segment AND c.size_class = b.size_class
)
SELECT c.itemset AS itemset, c.size_class AS size_class, 1 AS size, c.n AS n, c.n / k.baskets AS share, 1 - c.n / k.baskets AS lacking,
  k.baskets AS baskets, k.room AS room, k.spread AS spread
FROM counts AS c {{ sql.join }} classes AS k ON k.segment = c.segment AND k.size_class = c.size_class
{% if only %}
WHERE c.itemset IN (SELECT item FROM {{ only }})
{% endif %}
