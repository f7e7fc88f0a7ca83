-- What each basket spent on each item that is in a rule.
SELECT
  dense_rank() OVER (ORDER BY {{ basket_id | join(", ") }}) AS basket,
  i.id AS item,
  coalesce(sum(l.amount), 0) AS amount
FROM {{ lines }} AS l
JOIN {{ items }} AS i
  ON i.item = l.item{{ " AND " ~ sql.same("i.segment_value", "l.segment_value") if source.segment }}
WHERE {{ has_basket }}
  AND i.id IN (SELECT item FROM {{ subsets }} WHERE itemset IN (SELECT itemset FROM {{ rules }}))
GROUP BY {{ basket_id | join(", ") }}, i.id
