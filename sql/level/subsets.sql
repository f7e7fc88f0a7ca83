{# For each frequent itemset and each of its items, the itemset that is left without that item.
   An item's id is also that of the itemset of just this item. #}
SELECT id AS itemset, item, parent AS subset FROM {{ frequent }}
{% if size == 2 %}
UNION ALL SELECT f.id AS itemset, {{ sql.int("f.parent") }} AS item, {{ sql.bigint("f.item") }} AS subset FROM {{ frequent }} AS f
{% elif size > 2 %}
UNION ALL SELECT c.id AS itemset, s.item AS item, f.id AS subset
FROM {{ previous.subsets }} AS s {{ sql.join }} {{ frequent }} AS c ON s.itemset = c.parent
{{ sql.join }} {{ previous.frequent }} AS f ON f.parent = s.subset AND f.item = c.item
{% endif %}
