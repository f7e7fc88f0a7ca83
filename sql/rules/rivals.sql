-- For each rule: `rival`, the best confidence of a rule with the same consequent and a smaller,
-- non-empty antecedent (0 if there is none), and `best`, the better of that and its own.
{% set confidence = sql.double("i.support_count") ~ " / a.support_count" %}
WITH rivals AS (
{% if shorter %}
  SELECT r.itemset AS itemset, r.antecedent AS antecedent, max(simpler.best) AS rival
  FROM {{ rules }} AS r
  {{ sql.join }} {{ subsets }} AS part ON part.itemset = r.antecedent
  {{ sql.join }} {{ subsets }} AS whole ON whole.itemset = r.itemset AND whole.item = part.item
  {{ sql.join }} {{ shorter }} AS simpler ON simpler.itemset = whole.subset AND simpler.antecedent = part.subset
  GROUP BY r.itemset, r.antecedent
{% else %}
  SELECT itemset, antecedent, {{ sql.double(0) }} AS rival FROM {{ rules }}
{% endif %}
)
SELECT r.*, CASE WHEN {{ confidence }} > r.rival THEN {{ confidence }} ELSE r.rival END AS best
FROM rivals AS r
{{ sql.join }} {{ itemsets }} AS i ON i.id = r.itemset
{{ sql.join }} {{ itemsets }} AS a ON a.id = r.antecedent
