-- Counts every pair in every basket, into few enough cells to stay in the processor's cache.
-- A pair's anchor is its rarer item. An anchor has a cell of its own for each of the {{ sieve.own }}
-- commonest items; other partners share a cell, whose count is then an upper bound.
{% from "count/sparse/macros.sql" import cell with context %}
{% set first_id = ["first_id"] if source.segment else [] %}
{% set slot = sql.mod("c.cell", sieve.width) %}
WITH anchored AS (
{% if sieve.batches | length > 1 %}
{% set near = "(SELECT * FROM %s WHERE first_id BETWEEN %d AND %d) AS batch" % (baskets, batch.start - sieve.segment_items, batch.stop) %}
  SELECT *
  FROM ({{ sql.spread_ids(near if source.segment else baskets, first_id + ["items"], "anchor") }}) AS held
  WHERE anchor >= {{ batch.start }} AND anchor < {{ batch.stop }}
{% else %}
  {{ sql.spread_ids(baskets, first_id + ["items"], "anchor") }}
{% endif %}
), paired AS (
  {{ sql.spread_ids("anchored", first_id + ["anchor"], "partner") }}
), counts AS (
  SELECT {{ sql.below(cell(), batch | length * sieve.width) if batch else cell() }} AS slot, count(*) AS support_count
  FROM paired
  WHERE partner < anchor
  GROUP BY 1
  HAVING count(*) >= {{ min_count or "(SELECT min(min_count) FROM %s)" % segments }}
), cells AS (
  SELECT {{ sql.bigint("slot") }}{{ " + %d" % (batch.start * sieve.width) if batch and batch.start }} AS cell, support_count FROM counts
)
SELECT
  c.cell AS cell,
  i.segment AS segment,
  i.id AS anchor,
  CASE WHEN {{ slot }} < {{ sieve.own }} THEN {{ sql.int("i.id - i.item_rank + " ~ slot) }} END AS partner,
  c.support_count AS support_count
FROM cells AS c
JOIN {{ items }} AS i ON i.id = {{ sql.div("c.cell", sieve.width) }}
JOIN {{ segments }} AS s ON s.segment = i.segment AND c.support_count >= s.min_count{{ " - %d" % set_aside if set_aside }}
