-- Raises each threshold until at most {{ top }} itemsets reach it, but never above the best count.
{% from "macros.sql" import is_wanted with context %}
WITH ranked AS (
  SELECT
    segment,
    support_count,
    row_number() OVER (PARTITION BY segment ORDER BY support_count DESC) AS count_rank
  FROM (
{% for table in tables %}
    {{ "UNION ALL " if not loop.first }}SELECT segment, support_count FROM {{ table }} AS f{{ " WHERE " ~ is_wanted("f") if constraints }}
{% endfor %}
  ) AS found
), cuts AS (
  SELECT
    segment,
    CASE WHEN min(support_count) < max(support_count) THEN min(support_count) + 1 ELSE max(support_count) END AS cut
  FROM ranked
  WHERE count_rank IN (1, {{ top + 1 }})
  GROUP BY segment
  HAVING count(*) = 2
)
SELECT
  s.segment AS segment,
{% if source.segment %}
  s.segment_value AS segment_value,
{% endif %}
  s.baskets AS baskets,
  CASE WHEN c.cut > s.min_count THEN c.cut ELSE s.min_count END AS min_count
FROM {{ segments }} AS s
LEFT JOIN cuts AS c ON c.segment = s.segment
