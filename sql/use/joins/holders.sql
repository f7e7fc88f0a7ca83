-- The baskets that hold each node: those with its rarest item, that have the others too.
{% from "macros.sql" import columns_of, same_basket with context %}
SELECT {{ columns_of("h1", basket_key) }}, p.node AS node
FROM {{ held }} AS h1 {{ sql.join }} (SELECT * FROM {{ paths }} WHERE side = node) AS p ON p.item_1 = h1.id
{% for n in places[1:] %}
LEFT JOIN {{ held }} AS h{{ n }} ON h{{ n }}.id = p.item_{{ n }} AND {{ same_basket("h%d" % n, "h1") }}
{% endfor %}
{% for n in places[1:] %}
{{ "WHERE" if loop.first else "  AND" }} (p.item_{{ n }} IS NULL OR h{{ n }}.id IS NOT NULL)
{% endfor %}
