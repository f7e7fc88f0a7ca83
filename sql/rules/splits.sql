{% from "macros.sql" import is_wanted with context %}
{% set moved, rest = ("antecedent", "consequent") if leftward else ("consequent", "antecedent") %}
{% if not previous %}
-- The rules with one item on the {{ "left" if leftward else "right" }}.
{% elif leftward %}
-- The rules with {{ size }} items on the left, made by moving one more across.
{% else %}
-- The rules with {{ size }} items on the right. Moving one across never raises confidence, so only confident rules are extended.
{% endif %}
SELECT {{ "r.itemset" if previous else "r.id" }} AS itemset, rest.id AS {{ rest }}, {{ "moved.id" if previous or leftward else sql.bigint("s.item") }} AS {{ moved }}, s.item AS last_moved,
  r.support_count AS support_count, {{ "moved" if leftward else "rest" }}.support_count AS antecedent_count
{% if previous %}
FROM {{ previous }} AS r {{ sql.join }} {{ subsets }} AS s ON s.itemset = r.{{ rest }} AND s.item < r.last_moved
{{ sql.join }} {{ itemsets }} AS moved ON moved.parent = r.{{ moved }} AND moved.item = s.item
{% else %}
FROM {{ subsets }} AS s {{ sql.join }} {{ itemsets }} AS r ON r.id = s.itemset
{{- " AND " ~ is_wanted("r") if constraints }}
{{- " AND r.size <= %d" % max_size if max_size }}
{% if leftward %}
{{ sql.join }} {{ itemsets }} AS moved ON moved.id = s.item
{% endif %}
{% endif %}
{{ sql.join }} {{ itemsets }} AS rest ON rest.id = s.subset
{%- if not leftward %} AND {{ sql.times("r.support_count", confidence.denominator) }} >= {{ sql.times("rest.support_count", confidence.numerator) }}{% endif %}

{% if limit %}
LIMIT {{ limit }}
{% endif %}
