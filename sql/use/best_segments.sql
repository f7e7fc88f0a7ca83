-- The largest segments that have a rule to show: their place in order, value, baskets and items.
{% if by %}
SELECT s.place, s.segment, s.baskets, l.counted
FROM (SELECT *, row_number() OVER (ORDER BY segment) AS place FROM segments) AS s
JOIN levels AS l ON l.segment IS NOT DISTINCT FROM s.segment AND l.size = 1
SEMI JOIN rules AS r ON r.segment IS NOT DISTINCT FROM s.segment AND r.lift > 1 AND len(r.consequent) = 1
ORDER BY s.baskets DESC, s.place
LIMIT {{ limit }}
{% else %}
SELECT 1, NULL, baskets, (SELECT counted FROM levels WHERE size = 1) FROM run
{% endif %}
