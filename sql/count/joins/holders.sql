-- The baskets that hold each itemset of {{ size }} items: those of its parent that also have its last item.
{% from "macros.sql" import columns_of, same_basket with context %}
SELECT i.id AS itemset, {{ columns_of("h", carried) }}{% for name in added %}, b.{{ name }} AS {{ name }}_{{ size }}{% endfor %}

FROM {{ previous }} AS h {{ sql.join }} {{ itemsets }} AS i ON i.parent = h.{{ "item" if size == 2 else "itemset" }}
{{ sql.join }} {{ basket_items }} AS b ON {{ same_basket("b", "h") }} AND b.item = i.item
