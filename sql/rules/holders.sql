-- The baskets that hold each itemset of {{ size }} items: those of its parent that have its last item.
SELECT i.id AS itemset, h.basket AS basket
FROM {{ previous }} AS h
{{ sql.join }} {{ itemsets }} AS i ON i.parent = h.{{ "item" if size == 2 else "itemset" }}
{{ sql.join }} {{ amounts }} AS a ON a.basket = h.basket AND a.item = i.item
