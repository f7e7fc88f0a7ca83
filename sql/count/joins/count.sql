-- Count: the baskets that hold both a candidate's parent and its last item.
{% from "macros.sql" import itemset_of, same_basket with context %}
SELECT {{ itemset_of("c") }}, {{ sql.bigint("count(*)") }} AS support_count
FROM {{ holders }} AS h {{ sql.join }} {{ candidates }} AS c ON c.parent = h.itemset
{{ sql.join }} {{ basket_items }} AS b ON {{ same_basket("b", "h") }} AND b.item = c.item
GROUP BY c.id, c.segment, c.parent, c.item{% for name in constraints %}, c.{{ name }}{% endfor %}
