-- Numbers the items that have enough lines to be frequent, commonest first within each segment.
-- A basket's signature gives each of the {{ sql.word_bits }} commonest a bit of its own (head); the rest share bits (tail).
{% set order = sql.in_order("t.item") ~ " DESC" if in_name_order else "t.line_count DESC, " ~ sql.in_order("t.item") %}
WITH ranked AS (
  SELECT
    {{ sql.int("row_number() OVER (ORDER BY s.segment, %s) - 1" % order) }} AS id,
    {{ sql.int("row_number() OVER (PARTITION BY s.segment ORDER BY %s) - 1" % order) }} AS place,
    s.segment AS segment,
{% if source.segment %}
    s.segment_value AS segment_value,
{% endif %}
{% if required %}
    coalesce(m.marks, 0) AS marks,
{% endif %}
    t.item AS item,
    t.line_count AS line_count
  FROM {{ tallies }} AS t
  JOIN {{ segments }} AS s
    ON t.line_count >= s.min_count{{ " AND " ~ sql.same("s.segment_value", "t.segment_value") if source.segment }}
{% if marked %}
  LEFT JOIN {{ marked }} AS m ON m.item = t.item
{% endif %}
  WHERE t.item IS NOT NULL{{ " AND coalesce(m.marks, 0) < %d" % excluded if marked }}
)
{% set bit = sql.bit(sql.mod("place", sql.word_bits)) %}
SELECT
  ranked.*,
  CASE WHEN place < {{ sql.word_bits }} THEN {{ bit }} ELSE 0 END AS head,
  CASE WHEN place < {{ sql.word_bits }} THEN 0 ELSE {{ bit }} END AS tail
FROM ranked
