-- The shape of the baskets, from which the counting plan is chosen.
{% set length = sql.double(sql.length("items")) %}
SELECT
  coalesce(sum(b.baskets), 0) AS baskets,
  coalesce(sum(b.held), 0) AS held,
  coalesce(max(b.longest), 0) AS longest,
  coalesce(sum(b.pairs), 0) AS basket_pairs,
  coalesce(sum(b.baskets * {{ sql.double("i.item_count") }} * i.item_count / 2), 0) AS possible_pairs,
  coalesce(max(i.segment_items), 0) AS segment_items,
  coalesce(max(i.all_items), 0) AS all_items,
  (SELECT min(min_count) FROM {{ segments }}) AS min_count
FROM (
  SELECT segment, count(*) AS baskets, sum({{ length }}) AS held, max({{ sql.length("items") }}) AS longest, sum({{ length }} * {{ length }} / 2) AS pairs
  FROM {{ baskets }} WHERE common_bits IS NOT NULL
  GROUP BY segment
) AS b
JOIN (
  SELECT segment, count(*) AS item_count, max(item_rank) + 1 AS segment_items, max(id) + 1 AS all_items
  FROM {{ items }}
  GROUP BY segment
) AS i ON i.segment = b.segment
