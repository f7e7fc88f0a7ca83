-- The rules whose metric reaches the threshold, by itemset, with the longest left side first.
{% from "rules/measures.sql" import measures with context %}
WITH counts AS (
  SELECT r.itemset, r.antecedent, r.consequent, lhs.size, whole.support, lhs.support AS left_support, rhs.support AS right_support,
    {{ sql.double("r.baskets") }} AS n, whole.support * n AS ab, lhs.support * n AS a, rhs.support * n AS b
  FROM {{ rules }} AS r JOIN given AS whole ON whole.id = r.itemset
  JOIN given AS lhs ON lhs.id = r.antecedent JOIN given AS rhs ON rhs.id = r.consequent
), measured AS (
  SELECT itemset, size, antecedent AS antecedents, consequent AS consequents,
    left_support AS "antecedent support", right_support AS "consequent support", support, {{ sql.double(1) }} AS representativity,
{% for name in ["confidence", "leverage", "conviction", "zhangs_metric", "jaccard", "certainty", "kulczynski"] %}
    {{ measures[name] }} AS {{ name }},
{% endfor %}
    -- Divided in this order, a lift of exactly 1 is rounded to the same side of 1 as in mlxtend.
    confidence / right_support AS lift
  FROM counts
)
SELECT * EXCLUDE (itemset, size) FROM measured
WHERE {{ metric }} >= {{ sql.double(least) }} AND NOT isnan({{ metric }})
ORDER BY itemset, size DESC, antecedents
