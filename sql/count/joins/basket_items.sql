-- Each basket's items, by number and once each.
{% from "macros.sql" import and_same_segment, columns_of with context %}
SELECT DISTINCT {{ columns_of("l", basket_id) }}, i.segment AS segment, i.id AS item
FROM {{ lines }} AS l JOIN {{ items }} AS i ON i.item = l.item{{ and_same_segment("i", "l") }} WHERE {{ has_basket }}
