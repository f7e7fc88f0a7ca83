-- Counts the baskets that hold each item. An item's parent is its segment's empty itemset.
SELECT
  {{ sql.bigint("i.id") }} AS id,
  i.segment AS segment,
  i.id AS anchor,
  {{ sql.bigint("-i.segment") }} AS parent,
  i.id AS item,
{% if required %}
  i.marks AS marks,
{% endif %}
  {{ sql.bigint("c.support_count") }} AS support_count
FROM (
  SELECT item, count(*) AS support_count
  FROM ({{ sql.spread_ids(baskets, [], "item") }}) AS held
  GROUP BY item
) AS c
JOIN {{ items }} AS i ON i.id = c.item
