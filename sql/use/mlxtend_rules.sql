-- The rules with the columns of mlxtend's association_rules.
{% from "rules/measures.sql" import measures with context %}
SELECT
  antecedent{{ "_labels" if labels }} AS antecedents,
  consequent{{ "_labels" if labels }} AS consequents,
  a / n AS "antecedent support",
  b / n AS "consequent support",
  support, confidence, lift,
  CAST(1 AS DOUBLE) AS representativity,
  leverage, conviction,
{% for name in ["zhangs_metric", "jaccard", "certainty", "kulczynski"] %}
  {{ measures[name] }} AS {{ name }},
{% endfor %}
  {{ "segment" if by }}
FROM (
  SELECT
    *,
    CAST(support_count AS DOUBLE) AS ab,
    CAST(antecedent_count AS DOUBLE) AS a,
    CAST(consequent_count AS DOUBLE) AS b,
    round(support_count / support) AS n
  FROM rules
)
ORDER BY {{ "segment, " if by }}antecedent, consequent
