-- Count: the baskets that hold each item. An itemset is a parent and one more item; a single's parent is empty.
{% from "macros.sql" import anchor_as, constraints_of with context %}
SELECT {{ sql.bigint("i.id") }} AS id, i.segment AS segment, {{ sql.bigint("-i.segment") }} AS parent, i.id AS item{{ anchor_as("i.id") }}{{ constraints_of("i") }}, {{ sql.bigint("c.n") }} AS support_count
FROM (SELECT item, {{ "sum(n)" if class_counts else "count(*)" }} AS n FROM {{ class_counts or basket_items }} GROUP BY item) AS c JOIN {{ items }} AS i ON i.id = c.item
