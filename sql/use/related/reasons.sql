-- The strongest link to each suggestion from its cart.
WITH suggested AS (
  SELECT b.cart AS cart, b.id AS other, c.items AS items FROM {{ best }} AS b {{ sql.join }} {{ carts }} AS c ON c.cart = b.cart
)
SELECT h.cart AS cart, h.other AS id, max(l.link) AS link
FROM ({{ sql.spread_ids("suggested", ["cart", "other"], "item") }}) AS h {{ sql.join }} {{ links }} AS l ON l.id = h.item AND l.other = h.other
GROUP BY h.cart, h.other
