-- The baskets, with each size class split into periods. Period 0 has those without a time.
{% from "macros.sql" import columns_of with context %}
SELECT {{ columns_of("b", basket_id + basket_facts) }}, b.segment AS segment, b.items AS items, b.common_bits AS common_bits, b.size AS size,
  b.size_class + 1000 * coalesce(p.period, 0) AS size_class
FROM {{ baskets }} AS b LEFT JOIN {{ periods }} AS p ON p.bought_at = b.bought_at
