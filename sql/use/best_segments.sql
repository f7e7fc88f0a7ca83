-- The segments that have a rule to show, largest first, and before all others those with a finding.
-- Each has its number in the order of their values, its value and its baskets.
{% if by %}
SELECT s.number, s.segment, s.baskets
FROM (SELECT *, row_number() OVER (ORDER BY segment) AS number FROM segments) AS s
JOIN (
  SELECT segment, {{ "bool_and(could_be_chance)" if checked else "true" }} AS all_chance
  FROM {{ "findings" if checked else "rules" }} WHERE lift > 1 AND len(consequent) = 1 GROUP BY segment
) AS r ON r.segment IS NOT DISTINCT FROM s.segment
ORDER BY r.all_chance, s.baskets DESC, s.number
LIMIT {{ limit }}
{% else %}
SELECT 1, NULL, baskets FROM run
{% endif %}
