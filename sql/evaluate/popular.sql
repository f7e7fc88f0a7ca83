-- The training baskets' {{ "values of the target" if source.target_prefix else "products" }}, numbered from the commonest.
{% from "use/macros.sql" import is_category %}
SELECT {{ "segment_value, " if source.segment }}{{ sql.text("item") }} AS word,
  row_number() OVER ({{ "PARTITION BY segment_value " if source.segment }}ORDER BY count(*) DESC, {{ sql.in_order("item") }}) AS place
FROM {{ products }}{{ " WHERE " ~ is_category("item", [source.target_prefix]) if source.target_prefix }}
GROUP BY {{ "segment_value, " if source.segment }}item
