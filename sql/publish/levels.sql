-- What each level joined, pruned, counted and kept, up to the first that kept nothing.
WITH work AS (
{% for level in levels %}
{% if not loop.first %}
  UNION ALL
{% endif %}
  SELECT
    {{ level.size }} AS size, {{ level.method }} AS method, {{ sql.double("NULL" if level.seconds is none else level.seconds) }} AS seconds,
{% if level.size == 1 and not source.segment %}
    1 AS segment, {{ sql.bigint("count(item)") }} AS joined, {{ sql.bigint("count(item)") }} AS counted FROM {{ tallies }} WHERE line_count > 0
{% elif level.size == 1 %}
    s.segment AS segment, {{ sql.bigint("count(t.item)") }} AS joined, {{ sql.bigint("count(t.item)") }} AS counted
  FROM {{ segments }} AS s
  LEFT JOIN {{ tallies }} AS t ON t.line_count > 0 AND {{ sql.same("s.segment_value", "t.segment_value") }}
  GROUP BY s.segment
{% elif level.size == 2 %}
{% set pairs = sql.div("count(*) * (count(*) - 1)", 2) %}
    segment, {{ pairs }} AS joined, {{ pairs }} AS counted
  FROM {{ itemsets }} WHERE size = 1 GROUP BY segment
{% elif level.tally %}
    segment, joined, counted FROM {{ level.tally }}
{% else %}
    1 AS segment, {{ level.joined.rows }} AS joined, {{ level.candidates.rows }} AS counted
{% endif %}
{% endfor %}
), kept AS (
  SELECT segment, size, count(*) AS frequent FROM {{ itemsets }} GROUP BY segment, size
)
SELECT
{% if source.segment %}
  s.segment_value AS segment,
{% endif %}
  w.size AS size,
  {{ sql.bigint("w.joined") }} AS joined,
  {{ sql.bigint("w.joined - w.counted") }} AS pruned,
  {{ sql.bigint("w.counted") }} AS counted,
  coalesce(k.frequent, 0) AS frequent,
  w.method AS method,
  w.seconds AS seconds
FROM work AS w
JOIN {{ segments }} AS s ON s.segment = w.segment
LEFT JOIN kept AS k ON k.segment = w.segment AND k.size = w.size
LEFT JOIN kept AS shorter ON shorter.segment = w.segment AND shorter.size = w.size - 1
WHERE w.size = 1 OR (shorter.frequent > 0 AND w.joined > 0)
