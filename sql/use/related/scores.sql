-- Each basket's suggestions, under the source's own column names.
{% from "use/related/macros.sql" import why with context %}
SELECT {{ "p.segment AS segment, " if by }}{% for name in ids %}c.basket_{{ loop.index }} AS {{ name }}, {% endfor %}{{ sql.int("b.place") }} AS {{ sql.identifier("rank") }},
  p.item AS item, {{ "p.item_label AS item_label, " if labels }}b.score AS score, {{ why("l", "u.share" if past else none) }}
FROM {{ best }} AS b {{ sql.join }} {{ carts }} AS c ON c.cart = b.cart {{ sql.join }} {{ catalogue }} AS p ON p.id = b.id
LEFT JOIN {{ reasons }} AS r ON r.cart = b.cart AND r.id = b.id LEFT JOIN {{ links }} AS l ON l.link = r.link
{% if past %}
LEFT JOIN {{ past }} AS u ON u.customer = c.customer AND u.id = b.id
{% endif %}
