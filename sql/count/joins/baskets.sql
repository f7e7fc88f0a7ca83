-- Each basket's size, in which a numbered item counts once, however many lines it has.
{% from "macros.sql" import and_same_segment, columns_of, same_basket, size_class with context %}
SELECT sized.*, {{ size_class("size") }} AS size_class FROM (
  SELECT {{ columns_of("z", basket_id + basket_facts) }}, s.segment AS segment, z.line_count{{ " - coalesce(r.repeats, 0)" if not relatives }} AS size
  FROM {{ basket_sizes }} AS z JOIN {{ segments }} AS s ON 1 = 1{{ and_same_segment("s", "z") }}
  LEFT JOIN (
    SELECT {{ columns_of("l", basket_id) }}, i.segment AS segment, count(*) - count(DISTINCT i.id) AS repeats
    FROM {{ lines }} AS l JOIN {{ items }} AS i ON i.item = l.item{{ and_same_segment("i", "l") }} GROUP BY {{ basket_id | join(", ") }}, i.segment
  ) AS r ON {{ same_basket("r", "z") }} AND r.segment = s.segment
) AS sized
