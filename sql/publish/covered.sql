-- The itemsets that have a frequent superset{{ " in just as many baskets" if closed }}.
SELECT DISTINCT s.subset AS itemset
FROM {{ subsets }} AS s
{{ sql.join }} {{ itemsets }} AS superset ON superset.id = s.itemset
{% if closed %}
{{ sql.join }} {{ itemsets }} AS i ON i.id = s.subset AND i.support_count = superset.support_count
{% endif %}
