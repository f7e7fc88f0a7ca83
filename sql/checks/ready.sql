-- Exists only if every check passed and every result is complete. Publishing depends on it.
SELECT count(*) AS nothing_missing
FROM (
{% for table in tables %}
  {{ "UNION ALL " if not loop.first }}SELECT 1 AS one FROM {{ table }} WHERE 1 = 0
{% endfor %}
) AS needed
