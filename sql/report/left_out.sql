-- For each segment: how many of the page's rules can suggest an item, the highest confidence of a rule
-- that was left out, and the most items of a cart that no such rule could apply to.
SELECT
  place,
  count(turn) FILTER (is_held),
  max(confidence) FILTER (NOT is_held),
  min(len(antecedent)) FILTER (NOT is_held AND turn IS NOT NULL) - 1
FROM {{ chosen }}
GROUP BY place
