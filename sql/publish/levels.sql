-- What each level joined, pruned, counted and kept.
{% from "macros.sql" import and_same_segment with context %}
{% set pairs = sql.div("count(*) * (count(*) - 1)", 2) %}
{% macro count(what) %}{{ sql.bigint("count(%s)" % what) }}{% endmacro %}{# ClickHouse will not mix its unsigned counts with other numbers #}
{% macro total(column) %}{{ sql.bigint("sum(%s)" % column) }}{% endmacro %}
{% set seconds %}{% for level in levels %} WHEN {{ level.size }} THEN {{ level.seconds }}{% endfor %}{% endset %}
WITH work AS (
  SELECT size, segment, 0 AS n_joined, 0 AS n_counted, count(*) AS n_frequent FROM {{ itemsets }} GROUP BY size, segment
{% if source.segment %}
  UNION ALL SELECT 1, s.segment, {{ count("t.item") }}, {{ count("t.item") }}, 0
  FROM {{ segments }} AS s LEFT JOIN {{ line_counts }} AS t ON t.line_count > 0{{ and_same_segment("s", "t") }} GROUP BY s.segment
{% else %}
  UNION ALL SELECT 1, 1, {{ count("item") }}, {{ count("item") }}, 0 FROM {{ line_counts }} WHERE line_count > 0
{% endif %}
{% for level in levels[1:] %}
{% if level.size == 2 %}
  UNION ALL SELECT 2, segment, {{ pairs }}, {{ pairs }}, 0 FROM {{ itemsets }} WHERE size = 1 GROUP BY segment
{% else %}
  UNION ALL SELECT {{ level.size }}, segment, {{ pairs }}, 0, 0 FROM {{ level.joined_from }} GROUP BY segment, parent
  UNION ALL SELECT {{ level.size }}, segment, 0, {{ count("*") }}, 0 FROM {{ level.candidates }} GROUP BY segment
{% endif %}
{% endfor %}
)
SELECT {{ "s.segment_value AS segment, " if source.segment }}size, {{ total("n_joined") }} AS joined, {{ total("n_joined - n_counted") }} AS pruned, {{ total("n_counted") }} AS counted,
  {{ total("n_frequent") }} AS frequent, CASE size{% for level in levels %} WHEN {{ level.size }} THEN {{ level.method }}{% endfor %} END AS method,
  {{ sql.double("NULL" if levels[0].seconds is none else "CASE size%s END" % seconds) }} AS seconds
FROM work{{ " JOIN %s AS s ON s.segment = work.segment" % segments if source.segment }}
{%- if raised %}

-- A level that began before the threshold rose for the last time may have nothing to show for it.
LEFT JOIN (SELECT segment, max(size) AS longest FROM {{ itemsets }} GROUP BY segment) AS k ON k.segment = work.segment
WHERE size <= 1 + coalesce(k.longest, 0)
{% else %} {% endif %}
GROUP BY {{ "s.segment_value, " if source.segment }}size HAVING size = 1 OR sum(n_joined) > 0
