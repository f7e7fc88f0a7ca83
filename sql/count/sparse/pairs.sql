-- The pairs that may be frequent, as itemsets with their exact counts.
{% from "count/sparse/macros.sql" import slot with context %}
{% from "macros.sql" import constraints_of with context %}
{% set in_huge = " + " ~ sql.popcount(sql.bit_and("a.huge_bits", "b.huge_bits")) if set_aside else "" %}
{% set first_id = ["first_id"] if source.segment else [] %}
{% set rank = "partner - first_id" if source.segment else "partner" %}
{% if second_look %}
-- Pairs in a shared cell are counted again, each by itself.
WITH shared AS (
  SELECT c.cell AS cell, c.anchor AS anchor
  FROM {{ cells }} AS c
  {{ sql.join }} {{ segments }} AS s ON s.segment = c.segment AND c.support_count >= s.min_count{{ " - %d" % set_aside if set_aside }}
  WHERE c.partner IS NULL
), anchored AS (
  SELECT *
  FROM ({{ sql.spread_ids(baskets, first_id + ["items"], "anchor") }}) AS held
  WHERE anchor IN (SELECT anchor FROM shared)
), pairs AS (
  SELECT anchor, partner, count(*) AS support_count
  FROM ({{ sql.spread_ids("anchored", first_id + ["anchor"], "partner") }}) AS paired
  WHERE partner < anchor AND {{ rank }} >= {{ sieve.own }} AND {{ sql.bigint("anchor") }} * {{ sieve.width }} + {{ slot(rank) }} IN (SELECT cell FROM shared)
  GROUP BY anchor, partner
  HAVING count(*) >= {{ min_count or "(SELECT min(min_count) FROM %s)" % segments }}
  UNION ALL
  SELECT anchor, partner, support_count FROM {{ cells }} WHERE partner IS NOT NULL
)
{% endif %}
SELECT (SELECT max(id) FROM {{ items }}) + {{ sql.row_number(["a.id", "b.id"]) }} AS id, a.segment AS segment, {{ sql.bigint("a.id") }} AS parent, b.id AS item,
  a.id AS anchor{{ constraints_of("a", "b") }}, {{ sql.bigint("p.support_count" ~ in_huge) }} AS support_count
FROM {{ "pairs" if second_look else cells }} AS p
{{ sql.join }} {{ items }} AS a ON a.id = p.anchor
{{ sql.join }} {{ items }} AS b ON b.id = p.partner
