-- The rules that have changed by every test. A longer one `follows_simpler` if it misses the bar once the evidence
-- of a rule with one item fewer is taken off its own. It then counts as changed only if such a rule does too.
WITH passed AS (
  SELECT r.itemset AS itemset, r.antecedent AS antecedent, r.consequent AS consequent, r.direction AS direction,
    r.surprise - r.bar AS margin, t.surprise AS surprise
  FROM {{ suspects }} AS r JOIN (
    SELECT antecedent, consequent, min(surprise) AS surprise FROM {{ tested }} GROUP BY antecedent, consequent
  ) AS t ON t.antecedent = r.antecedent AND t.consequent = r.consequent
  WHERE t.surprise >= r.bar
), simpler AS (
  SELECT s.itemset AS itemset, max(t.surprise) AS surprise, max(coalesce(p.direction * p.direction, 0)) AS has_changed
  FROM {{ subsets }} AS s {{ sql.join }} {{ first_tested }} AS t ON t.itemset = s.subset
  LEFT JOIN passed AS p ON p.antecedent = t.antecedent AND p.consequent = t.consequent
  WHERE s.itemset IN (SELECT itemset FROM {{ suspects }}) GROUP BY s.itemset
)
SELECT r.antecedent AS antecedent, r.consequent AS consequent, r.direction AS direction, r.surprise AS surprise,
  CASE WHEN r.margin < s.surprise THEN 1 ELSE 0 END AS follows_simpler
FROM passed AS r LEFT JOIN simpler AS s ON s.itemset = r.itemset
WHERE r.margin >= coalesce(s.surprise, 0) OR s.has_changed = 1
