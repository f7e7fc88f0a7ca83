-- The rules with the columns of mlxtend's association_rules.
{% from "rules/measures.sql" import measures with context %}
{% from "use/macros.sql" import counts %}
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
FROM (SELECT *, {{ counts("DOUBLE") }} FROM rules)
ORDER BY {{ "segment, " if by }}antecedent, consequent
