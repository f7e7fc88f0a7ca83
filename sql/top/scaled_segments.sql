-- The thresholds for a sample of one basket in every {{ step }}. Counts below 4 tell nothing.
SELECT
  segment,
{% if source.segment %}
  segment_value,
{% endif %}
  baskets,
  CASE WHEN min_count < {{ 4 * step }} THEN 4 ELSE {{ sql.div("min_count", step) }} END AS min_count
FROM {{ segments }}
