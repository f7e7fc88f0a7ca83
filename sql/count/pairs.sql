-- The exact count of each pair that passed the sieve. Only shared cells need a second look.
{% from "count/macros.sql" import cell with context %}
{% set lowest = min_count or "(SELECT min(min_count) FROM %s)" % segments %}
{% set first_id = ["first_id"] if source.segment else [] %}
WITH
{%- if sieve.width > sieve.own %} shared AS (
  SELECT cell, anchor FROM {{ cells }} WHERE partner IS NULL
), anchored AS (
  SELECT *
  FROM ({{ sql.spread(baskets, first_id + ["items"], "anchor") }}) AS held
  WHERE anchor IN (SELECT anchor FROM shared)
),
{%- endif %} pairs AS (
  SELECT anchor, partner, support_count FROM {{ cells }} WHERE partner IS NOT NULL
{% if sieve.width > sieve.own %}
  UNION ALL
  SELECT anchor, partner, count(*) AS support_count
  FROM ({{ sql.spread("anchored", first_id + ["anchor"], "partner") }}) AS paired
  WHERE partner < anchor AND {{ cell() }} IN (SELECT cell FROM shared)
  GROUP BY anchor, partner
  HAVING count(*) >= {{ lowest }}
{% endif %}
)
SELECT
  (SELECT max(id) FROM {{ items }}) + {{ sql.row_number() }} AS id,
  a.segment AS segment,
  a.id AS anchor,
  {{ sql.bigint("a.id") }} AS parent,
  b.id AS item,
{% if required %}
  {{ sql.bit_or("a.marks", "b.marks") }} AS marks,
{% endif %}
  p.support_count AS support_count
FROM pairs AS p
JOIN {{ items }} AS a ON a.id = p.anchor
JOIN {{ items }} AS b ON b.id = p.partner
