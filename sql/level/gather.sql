-- The frequent itemsets of every size, at the final thresholds.
SELECT f.*
FROM (
{% for level in levels %}
  {{ "UNION ALL " if not loop.first }}SELECT {{ level.size }} AS size, l.* FROM {{ level.frequent }} AS l
{% endfor %}
) AS f
JOIN {{ segments }} AS s ON s.segment = f.segment
WHERE f.support_count >= s.min_count
