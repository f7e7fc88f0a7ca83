-- For each frequent itemset and each of its items, the itemset that is left without that item.
SELECT id AS itemset, item, parent AS subset FROM {{ frequent }}
{% if previous %}
UNION ALL
SELECT c.id AS itemset, s.item AS item, f.id AS subset
FROM {{ frequent }} AS c
{{ sql.join }} {{ previous.subsets }} AS s ON s.itemset = c.parent
{{ sql.join }} {{ previous.frequent }} AS f ON f.parent = s.subset AND f.item = c.item
{% endif %}
