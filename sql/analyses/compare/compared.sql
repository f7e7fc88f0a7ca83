-- Each rule with its four counts in each group, and the rules of its size that it is tried among.
SELECT r.segment AS segment, r.itemset AS itemset, r.antecedent AS antecedent, r.consequent AS consequent, ab1.size AS size,
{% for g in (1, 2) %}
  ab{{ g }}.support_count AS support_count_{{ g }}, a{{ g }}.support_count AS antecedent_count_{{ g }}, b{{ g }}.support_count AS consequent_count_{{ g }},
  s{{ g }}.baskets AS baskets_{{ g }}, s{{ g }}.line_count AS line_count_{{ g }},
{% endfor %}
  count(*) OVER (PARTITION BY ab1.size) AS tried
FROM {{ rules }} AS r
{% for each in recounted %}
{% set g = loop.index %}
{{ sql.join }} {{ each.itemsets }} AS ab{{ g }} ON ab{{ g }}.id = r.itemset {{ sql.join }} {{ each.itemsets }} AS a{{ g }} ON a{{ g }}.id = r.antecedent
{{ sql.join }} {{ each.itemsets }} AS b{{ g }} ON b{{ g }}.id = r.consequent {{ sql.join }} {{ each.segments }} AS s{{ g }} ON s{{ g }}.segment = r.segment
{% endfor %}
