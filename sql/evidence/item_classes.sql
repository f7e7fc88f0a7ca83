-- Each item in each size class: its baskets, and their share p of the class. `room` is the class's largest size,
-- and `spread` the sum of p (1 - p) over all items, in which an item too rare to be numbered counts as p.
WITH classes AS (
  SELECT segment, size_class, {{ sql.double("count(*)") }} AS baskets, max(size) AS room, {{ sql.double("sum(size)") }} / count(*) AS mean_size
  FROM {{ baskets }} GROUP BY segment, size_class
), shares AS (
  SELECT c.item AS itemset, i.segment AS segment, c.size_class AS size_class, c.n AS n, c.n / k.baskets AS share,
    k.baskets AS baskets, k.room AS room, k.mean_size AS mean_size{{ ", coalesce(p.is_product, 0) AS is_product" if relatives }}
  FROM (SELECT item, size_class, count(*) AS n FROM {{ basket_items }} GROUP BY item, size_class) AS c
  {{ sql.join }} {{ items }} AS i ON i.id = c.item {{ sql.join }} classes AS k ON k.segment = i.segment AND k.size_class = c.size_class
{% if relatives %}
  LEFT JOIN (SELECT DISTINCT item, is_product FROM {{ relatives }} WHERE is_product = 1) AS p ON p.item = i.item
{% endif %}
)
SELECT itemset, size_class, 1 AS size, n, share, 1 - share AS lacking, baskets, room,
  mean_size - sum(share * share{{ " * is_product" if relatives }}) OVER (PARTITION BY segment, size_class) AS spread
FROM shares
