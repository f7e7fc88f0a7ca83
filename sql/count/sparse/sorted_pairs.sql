-- Counts the pairs by sorting them, which is quicker than a sieve that would let most of them through.
-- In sorted order, a pair that equals the one {{ min_count - 1 }} rows back has been seen at least {{ min_count }} times.
{% set first_id = ["first_id"] if source.segment else [] %}
{% set key = "%s * %d + partner%s" % (sql.bigint("anchor"), width, " - first_id" if source.segment else "") %}
{# A key of 32 bits sorts in two thirds of the time. #}
WITH anchored AS (
  SELECT * FROM ({{ sql.spread_ids(baskets, first_id + ["items"], "anchor") }}) AS held{{ " WHERE %s = %d" % (sql.mod("anchor", parts), part) if parts > 1 }}
), pairs AS (
  SELECT {{ sql.int(key ~ " - 2147483648") if is_narrow else key }} AS pair
  FROM ({{ sql.spread_ids("anchored", first_id + ["anchor"], "partner") }}) AS paired WHERE partner < anchor
), counts AS (
  SELECT {{ sql.bigint("pair") }}{{ " + 2147483648" if is_narrow }} AS cell, count(*) + {{ min_count - 1 }} AS support_count
  FROM (SELECT pair, lag(pair, {{ min_count - 1 }}) OVER (ORDER BY pair) AS earlier FROM pairs) AS sorted
  WHERE earlier = pair GROUP BY pair
)
SELECT i.id AS anchor, {{ sql.int("i.id - i.item_rank + " ~ sql.mod("c.cell", width)) }} AS partner, c.support_count AS support_count
FROM counts AS c JOIN {{ items }} AS i ON i.id = {{ sql.div("c.cell", width) }}
