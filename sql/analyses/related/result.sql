-- What goes with each product, best first. Only a product's own links have counts. `popularity` is that of `item`.
{% from "analyses/macros.sql" import item_as, join_label with context %}
SELECT {{ "s.segment_value AS segment, " if source.segment }}{{ item_as("a", "item") }}, {{ sql.int("r.list_rank") }} AS {{ sql.identifier("rank") }}, {{ item_as("b", "other") }},
  r.score AS score, {{ sql.bigint("r.support_count") }} AS support_count, {{ sql.double("r.support_count") }} / a.baskets AS confidence,
  r.support_count / r.expected_count AS adjusted_lift,
  CASE r.own WHEN 1 THEN 'item' WHEN 0 THEN 'category' ELSE 'popular' END AS basis, a.popularity AS popularity
FROM (
  SELECT id, list_rank, other, score, support_count, expected_count, own FROM {{ listed }}
  UNION ALL SELECT id, list_rank, other, 0, NULL, NULL, NULL FROM {{ filled }}
) AS r
{{ sql.join }} {{ products }} AS a ON a.id = r.id {{ join_label("a") }}
{{ sql.join }} {{ products }} AS b ON b.id = r.other {{ join_label("b") }}
{% if source.segment %}
{{ sql.join }} {{ segments }} AS s ON s.segment = a.segment
{% endif %}
