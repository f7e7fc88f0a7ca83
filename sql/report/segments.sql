-- The largest segments: their place in order, value, baskets, items, threshold and number of rules.
{% from "use/macros.sql" import segment_name %}
{% if by %}
SELECT
  place, CAST(segment AS VARCHAR) AS value, baskets,
  (SELECT counted FROM levels AS l WHERE size = 1 AND l.segment IS NOT DISTINCT FROM s.segment) AS item_count,
  min_count,
  (SELECT count(*) FROM rules AS r WHERE r.segment IS NOT DISTINCT FROM s.segment) AS rule_count,
  segment
FROM (SELECT *, row_number() OVER (ORDER BY segment) AS place FROM segments) AS s
{% if only %}
WHERE {{ segment_name() }} IN ({{ only | join(", ") }})
{% endif %}
ORDER BY EXISTS (FROM rules AS r WHERE r.segment IS NOT DISTINCT FROM s.segment) DESC, baskets DESC, place
LIMIT {{ limit }}
{% else %}
SELECT
  1 AS place, NULL AS value, baskets, (SELECT counted FROM levels WHERE size = 1) AS item_count,
  min_count, (SELECT count(*) FROM rules) AS rule_count
FROM run
{% endif %}
