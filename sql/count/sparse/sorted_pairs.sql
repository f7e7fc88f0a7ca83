-- Counts the pairs by sorting them, which is quicker than a sieve that would let most of them through.
-- In sorted order, a pair that equals the one {{ min_count - 1 }} rows back has been seen at least {{ min_count }} times.
{% set width = shape.segment_items %}
{# A key of 32 bits sorts in two thirds of the time. The offset makes use of its sign. #}
{% set is_narrow = (shape.all_items // parts + 1) * width + shape.all_items <= 2 ** 32 %}
{% set offset = 2 ** 31 - shape.all_items if is_narrow else 0 %}
{% set row_start = "%s * %d - %d%s" % (sql.bigint(sql.div("anchor", parts)), width, offset, " - first_id" if source.segment else "") %}
WITH anchored AS (
  SELECT items, anchor, {{ sql.int(row_start) if is_narrow else row_start }} AS row_start
  FROM ({{ sql.spread_ids(baskets, (["first_id"] if source.segment else []) + ["items"], "anchor") }}) AS held{{ " WHERE %s = %d" % (sql.mod("anchor", parts), part) if parts > 1 }}
), pairs AS (
  SELECT row_start + partner AS pair FROM ({{ sql.spread_ids("anchored", ["anchor", "row_start"], "partner") }}) AS paired WHERE partner < anchor
), counts AS (
  SELECT {{ sql.bigint("pair") }} + {{ offset }} AS cell, count(*) + {{ min_count - 1 }} AS support_count
  FROM (SELECT pair, lag(pair, {{ min_count - 1 }}) OVER (ORDER BY pair) AS earlier FROM pairs) AS sorted
  WHERE earlier = pair GROUP BY pair
)
SELECT i.id AS anchor, {{ sql.int("i.id - i.item_rank + " ~ sql.mod("c.cell", width)) }} AS partner, c.support_count AS support_count
FROM counts AS c JOIN {{ items }} AS i ON i.id = {{ sql.div("c.cell", width) }} * {{ parts }} + {{ part }}
