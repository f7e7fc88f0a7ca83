-- One row per basket: its item ids, each once, and their signature{{ "; and its size" if basket_sizes }}.
{% from "macros.sql" import and_same_segment, columns_of, same_basket, size_class with context %}
{% macro in_part(row) %}{{ sql.mod(sql.hash(columns_of(row, basket_id, names=false).split(", ")), parts) }} = {{ part }}{% endmacro %}
{% set own = "first_id, " if source.segment else "" %}
{% set has_no_repeats = "%s + %s = line_count" % (sql.popcount("common_bits"), sql.popcount("rare_bits")) %}
{% set listed %}SELECT {{ basket_id | join(", ") }}, segment, {{ own }}{{ sql.distinct_list("ids", unless=has_no_repeats) }} AS items, common_bits, rare_bits{% endset %}
WITH grouped AS (
  SELECT {{ columns_of("l", basket_id) }}, {{ "i.segment AS segment, min(i.id - i.item_rank) AS first_id" if source.segment else "1 AS segment" }},
    {{ sql.collect("i.id") }} AS ids, count(*) AS line_count,
    {{ sql.any_bits("i.common_bits") }} AS common_bits, {{ sql.any_bits("i.rare_bits") }} AS rare_bits
  FROM {{ lines }} AS l JOIN {{ items }} AS i ON i.item = l.item{{ and_same_segment("i", "l") }}
  WHERE {{ has_basket }}{{ " AND " ~ in_part("l") if parts > 1 }}
  GROUP BY {{ "i.segment, " if source.segment }}{{ basket_id | join(", ") }}
{% if not basket_sizes %}
)
{{ listed }} FROM grouped
{% else %}
{% set sizes = "(SELECT z.*, s.segment AS segment FROM %s AS z JOIN %s AS s ON %s)" % (basket_sizes, segments, sql.same("s.segment_value", "z.segment_value")) if source.segment else basket_sizes %}
), listed AS (
  {{ listed }}, line_count FROM grouped
), sized AS (
  -- A numbered item counts once, however many lines it has.
  SELECT {{ columns_of("z", basket_id + basket_facts) }}, {{ "z.segment AS segment, g.first_id AS first_id" if source.segment else "1 AS segment" }},
    g.items AS items, g.common_bits AS common_bits, g.rare_bits AS rare_bits,
    {{ "z.line_count" if relatives else sql.int("z.line_count - coalesce(g.line_count - %s, 0)" % sql.length("g.items")) }} AS size
  FROM {{ sql.left_join(sizes ~ " AS z", "listed AS g") }} ON {{ same_basket("g", "z") }}{{ " AND g.segment = z.segment" if source.segment }}
{% if parts > 1 %}
  WHERE {{ in_part("z") }}
{% endif %}
)
SELECT sized.*, {{ size_class("size") }} AS size_class FROM sized
{% endif %}
