-- The rules with what their baskets spent on all their items, and on the consequent alone.
WITH totals AS (
  SELECT itemset, sum(amount) AS amount FROM {{ worth }} GROUP BY itemset
), consequents AS (
  SELECT r.itemset AS itemset, r.consequent AS consequent, sum(w.amount) AS amount
  FROM {{ rules }} AS r
  {{ sql.join }} {{ subsets }} AS s ON s.itemset = r.consequent
  {{ sql.join }} {{ worth }} AS w ON w.itemset = r.itemset AND w.item = s.item
  GROUP BY r.itemset, r.consequent
)
SELECT r.*, t.amount AS amount, c.amount AS consequent_amount
FROM {{ rules }} AS r
{{ sql.join }} totals AS t ON t.itemset = r.itemset
{{ sql.join }} consequents AS c ON c.itemset = r.itemset AND c.consequent = r.consequent
