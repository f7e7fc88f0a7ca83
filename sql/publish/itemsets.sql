-- The result's itemsets.
SELECT
{% if source.segment %}
  s.segment_value AS segment,
{% endif %}
  c.items AS items,
{% if labels %}
  c.labels AS item_labels,
{% endif %}
  i.size AS size,
  i.support_count AS support_count,
  {{ sql.double("i.support_count") }} / s.baskets AS support
FROM {{ itemsets }} AS i
JOIN {{ contents }} AS c ON c.itemset = i.id{{ " AND i.marks = %d" % required if required }}
JOIN {{ segments }} AS s ON s.segment = i.segment
{% if covered %}
{{ sql.anti_join(covered ~ " AS v", "v.itemset = i.id") }}
{% endif %}
