-- One segment's figures for each level.
SELECT w.size, w.joined, w.pruned, w.counted, w.frequent
FROM {{ levels }} AS w
{% if source.segment %}
JOIN {{ segments }} AS s ON s.segment = {{ segment }} AND {{ sql.same("s.segment_value", "w.segment") }}
{% endif %}
ORDER BY w.size
