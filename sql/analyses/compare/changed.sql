-- The rules that have changed by every test. A longer one `follows_simpler` unless its evidence passes the bar
-- even after that of a rule with one item fewer is taken off.
WITH scored AS (
  SELECT r.itemset AS itemset, r.antecedent AS antecedent, r.consequent AS consequent, r.direction AS direction, r.bar AS bar, r.surprise AS first_surprise, t.surprise AS surprise
  FROM {{ suspects }} AS r JOIN (
    SELECT antecedent, consequent, min(surprise) AS surprise FROM {{ tested }} GROUP BY antecedent, consequent
  ) AS t ON t.antecedent = r.antecedent AND t.consequent = r.consequent
), simpler AS (
  SELECT s.itemset AS itemset, max(t.surprise) AS surprise
  FROM {{ subsets }} AS s JOIN {{ first_tested }} AS t ON t.itemset = s.subset
  WHERE s.itemset IN (SELECT itemset FROM {{ suspects }}) GROUP BY s.itemset
)
SELECT r.itemset AS itemset, r.antecedent AS antecedent, r.consequent AS consequent, r.direction AS direction, r.surprise AS surprise,
  CASE WHEN r.first_surprise - coalesce(s.surprise, 0) < r.bar THEN 1 ELSE 0 END AS follows_simpler
FROM scored AS r LEFT JOIN simpler AS s ON s.itemset = r.itemset WHERE r.surprise >= r.bar
