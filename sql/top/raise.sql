-- Raises each threshold until at most {{ top }} itemsets reach it, but never above the best count.
{% from "macros.sql" import is_wanted with context %}
WITH counts AS (
  SELECT segment, support_count, count(*) AS itemsets
  FROM (
{% for table in tables %}
    {{ "UNION ALL " if not loop.first }}SELECT segment, support_count FROM {{ table }} AS f{{ " WHERE " ~ is_wanted("f") if constraints }}
{% endfor %}
  ) AS found
  GROUP BY segment, support_count
), ranked AS (
  SELECT counts.*, sum(itemsets) OVER (PARTITION BY segment ORDER BY support_count DESC) AS reaching FROM counts
), cuts AS (
  SELECT segment, max(CASE WHEN reaching > itemsets THEN support_count + 1 ELSE support_count END) AS cut
  FROM ranked WHERE reaching > {{ top }} GROUP BY segment
)
SELECT s.segment AS segment, {{ "s.segment_value AS segment_value, " if source.segment }}s.baskets AS baskets,
  CASE WHEN c.cut > s.min_count THEN c.cut ELSE s.min_count END AS min_count
FROM {{ segments }} AS s LEFT JOIN cuts AS c ON c.segment = s.segment
