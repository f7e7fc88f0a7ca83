-- The rules to check: those of two items, and the longer ones that most clearly beat their best simpler rule, the rival.
{% set gain = "r.support_count - r.antecedent_count * v.rival" %}
SELECT * FROM (
  SELECT r.*, coalesce(v.rival, 0) AS rival, rank() OVER (PARTITION BY r.segment, r.size{{ ", r.consequent" if per_consequent }} ORDER BY {{ gain }} DESC) AS rival_rank
  FROM {{ ranked }} AS r
  LEFT JOIN (SELECT longer, consequent, max(confidence) AS rival FROM {{ simpler }} GROUP BY longer, consequent) AS v
    ON v.longer = r.antecedent AND v.consequent = r.consequent
  WHERE r.size = 2 OR {{ gain }} > 3 * sqrt(r.antecedent_count * v.rival * (1 - v.rival))
) AS improving WHERE rival_rank <= {{ most }}
