-- What each basket spent on each item that is in a rule.
{% from "macros.sql" import and_same_segment, columns_of with context %}
SELECT {{ columns_of("l", basket_id) }}, i.id AS item, coalesce(sum(l.amount), 0) AS amount, i.id AS item_1, coalesce(sum(l.amount), 0) AS amount_1
FROM {{ lines }} AS l JOIN {{ items }} AS i ON i.item = l.item{{ and_same_segment("i", "l") }}
WHERE {{ has_basket }}
  AND i.id IN (SELECT item FROM {{ subsets }} WHERE itemset IN (SELECT itemset FROM {{ rules }}))
GROUP BY {{ basket_id | join(", ") }}, i.id
