-- Raises each threshold until at most {{ top }} itemsets reach it, but never above the best count.
-- Where more than {{ most_tied }} tie at that count, the segment is cut before this level.
{% from "macros.sql" import is_wanted with context %}
WITH counts AS (
  SELECT segment, support_count, count(*) AS itemsets, max(is_new) AS any_new
  FROM (
{% for table in tables %}
    {{ "UNION ALL " if not loop.first }}SELECT segment, support_count, {{ 1 if loop.last else 0 }} AS is_new FROM {{ table }} AS f{{ " WHERE " ~ is_wanted("f") if constraints }}
{% endfor %}
  ) AS found
  GROUP BY segment, support_count
), ranked AS (
  SELECT counts.*, sum(itemsets) OVER (PARTITION BY segment ORDER BY support_count DESC) AS reaching FROM counts
), cuts AS (
  SELECT segment, max(CASE WHEN reaching > itemsets THEN support_count + 1 ELSE support_count END) AS cut,
    max(CASE WHEN reaching = itemsets AND any_new = 1 THEN itemsets END) AS tied
  FROM ranked WHERE reaching > {{ top }} GROUP BY segment
)
SELECT s.segment AS segment, {{ "s.segment_value AS segment_value, " if source.segment }}s.baskets AS baskets,
  CASE WHEN c.cut > s.min_count THEN c.cut ELSE s.min_count END AS min_count, CASE WHEN c.tied > {{ most_tied }} THEN 1 ELSE 0 END AS is_cut
FROM {{ segments }} AS s LEFT JOIN cuts AS c ON c.segment = s.segment
