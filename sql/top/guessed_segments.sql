-- Thresholds a safe margin below those that a sample came to, and no lower than the floor.
-- With segments the margin is wider, as one guess that is too high wastes the whole search.
{% set margin = 0 if step == 1 else 3 if source.segment else 1.5 %}
{% set guess = sql.bigint("floor(%d * (e.min_count - 1 - %s * sqrt(e.min_count)))" % (step, margin)) %}
SELECT
  s.segment AS segment,
{% if source.segment %}
  s.segment_value AS segment_value,
{% endif %}
  s.baskets AS baskets,
  CASE WHEN {{ guess }} > s.min_count THEN {{ guess }} ELSE s.min_count END AS min_count
FROM {{ segments }} AS s
JOIN {{ estimates }} AS e ON e.segment = s.segment
