-- The baskets' items that are in a rule.
{% from "macros.sql" import columns_of with context %}
SELECT DISTINCT {{ columns_of("l", basket_key) }}, w.id AS id
FROM {{ lines }} AS l JOIN {{ words }} AS w ON w.word = {{ sql.text("l.item") }}{{ " AND " ~ sql.same("w.segment_name", sql.text("l.segment_value")) if source.segment }}
WHERE {{ has_basket }}
