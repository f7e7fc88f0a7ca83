-- The links that count in a cart, numbered from the weakest. A product's links are stored together, which makes joining them quicker.
{% from "use/related/macros.sql" import and_same_segment with context %}
SELECT {{ sql.int("row_number() OVER (ORDER BY r.score, a.id DESC, b.id)") }} AS link, a.id AS id, b.id AS other, r.score AS score,
  r.basis AS basis, r.item AS item{{ ", r.item_label AS item_label" if labels }}
FROM {{ related }} AS r {{ sql.join }} {{ catalogue }} AS a ON a.item = r.item{{ and_same_segment("a", "r") }}
{{ sql.join }} {{ catalogue }} AS b ON b.item = r.other{{ and_same_segment("b", "r") }}
WHERE r.score >= {{ faintest }} ORDER BY a.id
