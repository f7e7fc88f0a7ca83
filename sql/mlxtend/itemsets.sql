-- The itemsets of a frame as a search would have left them: each is a parent and one more item.
SELECT g.id, 1 AS segment, g.size, coalesce(s.parent, -1) AS parent, coalesce(s.item, g.id) AS item,
  {{ sql.indicator("g.id < %d" % given) }} AS has_containing, {{ "g.support" if prunes else 1 }} AS support_count
FROM given AS g
LEFT JOIN (SELECT itemset, min(item) AS item, arg_min(subset, item) AS parent FROM subsets GROUP BY itemset) AS s ON s.itemset = g.id
