-- How many times more a rule's count varies because customers repeat themselves: 1 if each came once.
-- A basket with one side scores 1 - c if it has the other, and else -c, where c is the confidence in both groups together.
-- The squares of the customers' sums are set against the squares of the baskets' scores.
WITH sides AS (
  SELECT antecedent, consequent, itemset, antecedent AS side, (ab_1 + ab_2) / (a_1 + a_2 + 1) AS c, ab_{{ number }} AS ab, a_{{ number }} AS n FROM {{ rules }}
  UNION ALL SELECT antecedent, consequent, itemset, consequent, (ab_1 + ab_2) / (b_1 + b_2 + 1), ab_{{ number }}, b_{{ number }} FROM {{ rules }}
), side_pairs AS (
  SELECT itemset, sum(n * (n - 1e0)) AS pairs FROM {{ visits }} WHERE customer IS NOT NULL GROUP BY itemset
), rule_pairs AS (
  SELECT s.itemset AS itemset, s.side AS side, sum(w.n * (w.n - 1e0 - 2 * s.c * (v.n - 1))) AS pairs
  FROM (SELECT DISTINCT itemset, side, c FROM sides) AS s {{ sql.join }} {{ visits }} AS w ON w.itemset = s.itemset
  {{ sql.join }} {{ visits }} AS v ON v.itemset = s.side AND v.customer = w.customer
  GROUP BY s.itemset, s.side
)
SELECT s.antecedent AS antecedent, s.consequent AS consequent,
  1 + max((coalesce(r.pairs, 0) + s.c * s.c * coalesce(p.pairs, 0)) / (s.ab * (1 - 2 * s.c) + s.n * s.c * s.c)) AS repeats
FROM sides AS s LEFT JOIN side_pairs AS p ON p.itemset = s.side LEFT JOIN rule_pairs AS r ON r.itemset = s.itemset AND r.side = s.side
GROUP BY s.antecedent, s.consequent
