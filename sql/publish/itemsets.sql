-- The result's itemsets.
{% from "macros.sql" import is_wanted with context %}
SELECT {{ "s.segment_value AS segment, " if source.segment }}c.items AS items, {{ "c.labels AS item_labels, " if labels }}i.size AS size, i.support_count AS support_count, {{ sql.double("i.support_count") }} / s.baskets AS support{{ ", u.customers AS customers" if customers }}
FROM {{ itemsets }} AS i JOIN {{ contents }} AS c ON c.itemset = i.id{{ " AND " ~ is_wanted("i") if constraints }}
JOIN {{ segments }} AS s ON s.segment = i.segment
{% if customers %}
JOIN {{ customers }} AS u ON u.itemset = i.id
{% endif %}
{% if covered %}
{{ sql.anti_join(covered ~ " AS v", "v.itemset = i.id") }}
{% endif %}
