-- Counts every pair in every basket, into few enough cells to stay in the processor's cache.
-- A pair's anchor is its rarer item. An anchor has a cell of its own for each of the {{ sieve.own }}
-- commonest items; other partners share a cell, whose count is then an upper bound.
{% from "count/macros.sql" import cell with context %}
{% set lowest = min_count or "(SELECT min(min_count) FROM %s)" % segments %}
{% set first_id = ["first_id"] if source.segment else [] %}
WITH anchored AS (
  {{ sql.spread(baskets, first_id + ["items"], "anchor") }}
), paired AS (
  {{ sql.spread("anchored", first_id + ["anchor"], "partner") }}
), cells AS (
  SELECT {{ sql.below(cell(), sieve.cells) if sieve.cells else cell() }} AS cell, count(*) AS support_count
  FROM paired
  WHERE partner < anchor
  GROUP BY 1
  HAVING count(*) >= {{ lowest }}
)
SELECT
  {{ sql.bigint("c.cell") }} AS cell,
  i.segment AS segment,
  i.id AS anchor,
  CASE WHEN {{ sql.mod("c.cell", sieve.width) }} < {{ sieve.own }} THEN {{ sql.int("i.id - i.place + " ~ sql.mod("c.cell", sieve.width)) }} END AS partner,
  c.support_count AS support_count
FROM cells AS c
JOIN {{ items }} AS i ON i.id = {{ sql.div("c.cell", sieve.width) }}
JOIN {{ segments }} AS s ON s.segment = i.segment AND c.support_count >= s.min_count
