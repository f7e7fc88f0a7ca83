-- For each basket, the best rule for each of the best items that it does not hold.
{% include "use/match/walk.sql" %}
, offers AS (
  SELECT w.basket, l.item, min(l.rule) AS rule
  FROM walk AS w
  JOIN {{ links }} AS l ON l.antecedent = w.node
  GROUP BY w.basket, l.item
), best AS (
  SELECT basket, min(rule, {{ limit }}) AS rules
  FROM offers
  ANTI JOIN (SELECT basket, unnest(items) AS item FROM batch) USING (basket, item)
  GROUP BY basket
)
SELECT {{ basket_key | join(", ") }}, generate_subscripts(rules, 1) AS rank, unnest(rules) AS rule
FROM best JOIN batch USING (basket)
