-- The held-out baskets with each side of a finding. Sides get negative ids, which no item has.
{% from "macros.sql" import and_same_segment, same_basket with context %}
SELECT -h.node AS itemset, b.size_class AS size_class, 1 AS n
FROM {{ holders }} AS h{{ " %s %s AS s ON %s" % (sql.join, segments, sql.same("s.segment_value", "h.segment_value")) if source.segment }}
{{ sql.join }} {{ baskets }} AS b ON {{ same_basket("b", "h") }}{{ " AND b.segment = s.segment" if source.segment }}
