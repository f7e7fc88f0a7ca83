-- The rules with their p-values.
SELECT r.*, p.p_value AS p_value
FROM {{ rules }} AS r
JOIN {{ p_values }} AS p
  ON p.support_count = r.support_count AND p.antecedent_count = r.antecedent_count
  AND p.consequent_count = r.consequent_count AND p.baskets = r.baskets
