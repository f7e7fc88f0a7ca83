-- The products, numbered in their own order, which settles ties. `place` numbers the best sellers.
{% from "use/related/macros.sql" import is_first with context %}
SELECT {{ sql.int("row_number() OVER (ORDER BY %s%s) - 1" % ("segment, " if by else "", sql.in_order("item"))) }} AS id,
  {{ "segment, %s AS segment_name, " % sql.text("segment") if by }}item, {{ "item_label, " if labels }}popularity,
  {{ sql.int("row_number() OVER (%sORDER BY popularity DESC, %s)" % ("PARTITION BY segment " if by else "", sql.in_order("item"))) }} AS place
FROM {{ related }} AS p WHERE {{ is_first("p") }}
