-- The baskets that hold both sides of each rule.
{% include "use/match/walk.sql" %}

SELECT l.rule, {{ basket_id | join(", ") }}
FROM walk AS w
JOIN {{ links }} AS l ON l.itemset = w.node
JOIN batch USING (basket)
