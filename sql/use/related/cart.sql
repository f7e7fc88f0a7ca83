-- The best products for one cart: each scores its popularity and the links to it from the cart's items.
{% from "use/related/macros.sql" import and_same_segment, customer_key, is_first, why, with_past with context %}
{% set segment = "segment, " if by else "" %}
{% set held = cart | join(", ") or "NULL" %}
WITH links AS (
  SELECT {{ segment }}item, {{ "item_label, " if labels }}other, basis, sum(score) OVER (PARTITION BY {{ segment }}other) AS total,
    row_number() OVER (PARTITION BY {{ segment }}other ORDER BY score DESC, {{ sql.in_order("item") }}) AS link_rank
  FROM {{ related }} WHERE {{ sql.text("item") }} IN ({{ held }}) AND score >= {{ faintest }}
), scored AS (
{% set score = "p.popularity + coalesce(l.total, 0)" %}
  SELECT {{ "p.segment AS segment, " if by }}p.item AS item, {{ "p.item_label AS item_label, " if labels }}
    {{- with_past(score, "coalesce(b.share, 0)") if customer else score }} AS score, {{ why("l", "b.share" if customer else none) }}
  FROM {{ related }} AS p LEFT JOIN links AS l ON l.link_rank = 1 AND l.other = p.item{{ and_same_segment("l", "p") }}
{% if customer %}
  LEFT JOIN (SELECT * FROM {{ purchases }} WHERE {{ customer_key("customer") }} = {{ customer_key(customer) }}) AS b ON b.item = p.item{{ and_same_segment("b", "p") }}
{% endif %}
  WHERE {{ is_first("p") }}{{ " AND %s NOT IN (%s)" % (sql.text("p.item"), held) if cart }}{{ " AND b.item IS NULL" if new_only }}
  {{- " AND coalesce(%s, 'NULL') IN (%s)" % (sql.text("p.segment"), segments | join(", ")) if segments }}
)
SELECT {{ segment }}{{ sql.int("place") }} AS {{ sql.identifier("rank") }}, item, {{ "item_label, " if labels }}score, basis, because_of, reason
FROM (SELECT scored.*, row_number() OVER ({{ "PARTITION BY segment " if by }}ORDER BY score DESC, {{ sql.in_order("item") }}) AS place FROM scored) AS ranked
WHERE place <= {{ limit }}
