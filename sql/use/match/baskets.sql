-- One row per basket, with the sorted numbers of those of its items that are in a rule.
{% from "use/macros.sql" import spelling %}
WITH numbers AS (
  SELECT w.*, item
  FROM (SELECT DISTINCT item FROM {{ lines }})
  JOIN {{ words }} AS w ON w.word = {{ spelling("item", loose) }}
)
SELECT {{ basket_key | join(", ") }}, list_sort(list_distinct(list(w.id))) AS items
FROM {{ lines }} AS l
JOIN numbers AS w
  ON w.item = l.item{{ " AND " ~ sql.same("w.segment", "CAST(l.segment_value AS VARCHAR)") if source.segment }}
WHERE {{ has_basket }}{{ " AND %s %% %d = %d" % (sql.hash(basket_id), parts, part) if parts > 1 }}
GROUP BY {{ basket_key | join(", ") }}
