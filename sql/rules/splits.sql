-- Splits itemsets into rules with {{ size }} item{{ "s" if size > 1 }} on the {{ "left" if leftward else "right" }}, by moving one more item across.
{% set moved, rest = ("antecedent", "consequent") if leftward else ("consequent", "antecedent") %}
{% set antecedent = "moved" if leftward else "rest" %}
{% if previous and not leftward %}
-- Moving an item to the right never raises confidence, so only confident rules are extended.
{% endif %}
SELECT
{% if previous %}
  r.itemset AS itemset,
{% else %}
  r.id AS itemset,
{% endif %}
  rest.id AS {{ rest }},
  {{ "moved.id" if previous or leftward else sql.bigint("s.item") }} AS {{ moved }},
  s.item AS last_moved,
  r.support_count AS support_count,
  {{ antecedent }}.support_count AS antecedent_count
{% if previous %}
FROM {{ previous }} AS r
{{ sql.join }} {{ subsets }} AS s ON s.itemset = r.{{ rest }} AND s.item < r.last_moved
{{ sql.join }} {{ itemsets }} AS rest ON rest.id = s.subset
{{ sql.join }} {{ itemsets }} AS moved ON moved.parent = r.{{ moved }} AND moved.item = s.item
{% else %}
FROM {{ subsets }} AS s
{{ sql.join }} {{ itemsets }} AS r ON r.id = s.itemset
{{- " AND r.marks = %d" % required if required }}
{{- " AND r.size <= %d" % max_size if max_size }}
{{ sql.join }} {{ itemsets }} AS rest ON rest.id = s.subset
{% if leftward %}
{{ sql.join }} {{ itemsets }} AS moved ON moved.id = s.item
{% endif %}
{% endif %}
{% if not leftward %}
WHERE {{ sql.times("r.support_count", confidence.denominator) }} >= {{ sql.times("rest.support_count", confidence.numerator) }}
{% endif %}
{% if limit %}
LIMIT {{ limit }}
{% endif %}
