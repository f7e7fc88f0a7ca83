-- Numbers the items that have enough lines to be frequent, commonest first.
{% from "macros.sql" import and_same_segment with context %}
{% set order = sql.in_order("t.item") ~ " DESC" if in_name_order else "t.line_count DESC, " ~ sql.in_order("t.item") %}
SELECT {{ sql.int("row_number() OVER (ORDER BY s.segment, %s) - 1" % order) }} AS id,
{% for name in constraints %}
  coalesce(n.{{ name }}, 0) AS {{ name }},
{% endfor %}
  s.segment AS segment, {{ "s.segment_value AS segment_value, " if source.segment }}t.item AS item
FROM {{ line_counts }} AS t JOIN {{ segments }} AS s ON t.line_count >= s.min_count{{ and_same_segment("s", "t") }}
{% if named_items %}
LEFT JOIN {{ named_items }} AS n ON n.item = t.item
{% endif %}
WHERE t.item IS NOT NULL{{ " AND coalesce(n.is_excluded, 0) = 0" if named_items }}
