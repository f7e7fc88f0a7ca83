-- Counts every pair in every basket, into few enough cells to stay in the processor's cache.
-- A pair's anchor is its rarer item. An anchor has a cell of its own for each of the {{ sieve.own }}
-- commonest items; other partners share a cell, whose count is then an upper bound.
{% from "count/sparse/macros.sql" import slot with context %}
{% set first_id = ["first_id"] if source.segment else [] %}
{% set rank = "(id - first_id)" if source.segment else "id" %}
{% set shares = sieve.width > sieve.own %}
{% set narrow = sql.unsigned if batch else sql.bigint %}
{% set anchor = ("first_id + " if source.segment else "") ~ (sql.div("anchor", sieve.width) if shares else "anchor") %}
{% set cell = "row_start + " ~ (sql.bit_and("partner", sieve.width - 1) if shares else "partner") %}
WITH coded AS (
  -- Arithmetic is done once for an item, not once for a pair{{ ": its code has its rank, and then its cell in a row" if shares }}.
  SELECT {{ "first_id, " if source.segment }}{{ sql.each_of("items", "id", narrow("%s * %d + %s" % (sql.bigint(rank), sieve.width, slot(rank)) if shares else rank)) }} AS items
  FROM {{ baskets }}{{ " WHERE first_id BETWEEN %d AND %d" % (batch.start - sieve.segment_items, batch.stop) if source.segment and sieve.batches[1:] }}
), anchored AS (
  SELECT items, anchor, {{ narrow("(%s%s) * %d" % (anchor, " - %d" % batch.start if batch and batch.start else "", sieve.width)) }} AS row_start
  FROM ({{ sql.spread_ids("coded", first_id + ["items"], "anchor") }}) AS held
{% if sieve.batches[1:] %}
  WHERE {{ anchor }} BETWEEN {{ batch.start }} AND {{ batch.stop - 1 }}
{% endif %}
), counts AS (
  SELECT {{ sql.mod(cell, batch | length * sieve.width) if batch else cell }} AS slot, count(*) AS support_count
  FROM ({{ sql.spread_ids("anchored", ["anchor", "row_start"], "partner") }}) AS paired
  WHERE partner < anchor
  GROUP BY 1
  HAVING count(*) >= {{ min_count or "(SELECT min(min_count) FROM %s)" % segments }}
), cells AS (
  SELECT {{ sql.bigint("slot") }}{{ " + %d" % (batch.start * sieve.width) if batch and batch.start }} AS cell, support_count FROM counts
)
{% set place = sql.mod("c.cell", sieve.width) %}
SELECT
  c.cell AS cell,
  i.segment AS segment,
  i.id AS anchor,
  CASE WHEN {{ place }} < {{ sieve.own }} THEN {{ sql.int("i.id - i.item_rank + " ~ place) }} END AS partner,
  c.support_count AS support_count
FROM cells AS c
JOIN {{ items }} AS i ON i.id = {{ sql.div("c.cell", sieve.width) }}
JOIN {{ segments }} AS s ON s.segment = i.segment AND c.support_count >= s.min_count{{ " - %d" % set_aside if set_aside }}
