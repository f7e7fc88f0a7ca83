-- The product that each of the carts' items is, or -1. One that is spelled the same comes before one that is merely alike.
{% from "use/macros.sql" import spelling %}
SELECT {{ "l.segment_value AS segment_value, " if by }}l.item AS item, max(l.line_count) AS line_count,
  coalesce(min(CASE WHEN {{ sql.text("p.item") }} = {{ sql.text("l.item") }} THEN p.id END), min(p.id), -1) AS id
FROM (
  SELECT {{ "segment_value, " if by }}item, {{ spelling("item", loose) }} AS word, count(*) AS line_count
  FROM {{ lines }} WHERE {{ has_basket }} AND item IS NOT NULL GROUP BY {{ "segment_value, " if by }}item
) AS l LEFT JOIN (SELECT id, item, {{ "segment_name, " if by }}{{ spelling("item", loose) }} AS word FROM {{ catalogue }} AS c{{ sql.once }}) AS p
  ON p.word = l.word{{ " AND " ~ sql.same("p.segment_name", sql.text("l.segment_value")) if by }}
GROUP BY {{ "l.segment_value, " if by }}l.item
