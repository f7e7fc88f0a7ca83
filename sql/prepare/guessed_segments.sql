-- Thresholds a safe margin below those that a sample came to, and no lower than the floor.
{% set guess = sql.bigint("floor(%d * (e.min_count - 1 - 1.5 * sqrt(e.min_count)))" % step) %}
SELECT
  s.segment AS segment,
{% if source.segment %}
  s.segment_value AS segment_value,
{% endif %}
  s.baskets AS baskets,
  CASE WHEN {{ guess }} > s.min_count THEN {{ guess }} ELSE s.min_count END AS min_count
FROM {{ segments }} AS s
JOIN {{ estimates }} AS e ON e.segment = s.segment
