-- How many times its expected count a rule would have if its extra items added nothing to the best simpler rule.
SELECT r.*, {{ sql.greatest([1, "coalesce(x.adjusted_lift, 1)", "r.rival * r.antecedent_count / r.expected_count"]) }} AS explained
FROM {{ rules }} AS r LEFT JOIN (
  SELECT s.longer AS longer, s.consequent AS consequent, max(s.support_count / {{ sql.greatest(["e.expected_count", "1e-9"]) }}) AS adjusted_lift
  FROM {{ simpler }} AS s JOIN {{ expected }} AS e ON e.antecedent = s.antecedent AND e.consequent = s.consequent GROUP BY s.longer, s.consequent
) AS x ON x.longer = r.antecedent AND x.consequent = r.consequent
