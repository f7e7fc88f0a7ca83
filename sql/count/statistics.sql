-- The shape of the baskets, from which the counting plan is chosen.
{% set length = sql.double(sql.length("items")) %}
SELECT
  coalesce(max(b.longest), 0) AS longest,
  coalesce(sum(b.pairs), 0) AS basket_pairs,
  coalesce(sum(b.baskets * {{ sql.double("i.item_count") }} * i.item_count / 2), 0) AS possible_pairs,
  coalesce(max(i.places), 0) AS places,
  coalesce(max(i.ids), 0) AS ids,
  (SELECT min(min_count) FROM {{ segments }}) AS min_count
FROM (
  SELECT segment, count(*) AS baskets, max({{ sql.length("items") }}) AS longest, sum({{ length }} * {{ length }} / 2) AS pairs
  FROM {{ baskets }}
  GROUP BY segment
) AS b
JOIN (
  SELECT segment, count(*) AS item_count, max(place) + 1 AS places, max(id) + 1 AS ids
  FROM {{ items }}
  GROUP BY segment
) AS i ON i.segment = b.segment
