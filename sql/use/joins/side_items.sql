-- The items of each rule's sides, as text. A side is numbered by its rule and its place in {{ sides | join(", ") }}.
{% set segment = ["segment"] if source.segment else [] %}
WITH lists AS (
{% for side in sides %}
{% set place = loop.index0 %}
{% for column in (["antecedent", "consequent"] if side.text == "itemset" else [side]) %}
  {{ "UNION ALL " if place or not loop.first }}SELECT 3 * rule + {{ place }} AS side, {{ "segment, " if segment }}{{ column }} AS items FROM {{ rules }}
{% endfor %}
{% endfor %}
)
SELECT side, {{ "%s AS segment_name, " % sql.text("segment") if segment }}{{ sql.text("item") }} AS word
FROM ({{ sql.spread("lists", ["side"] + segment, "item") }}) AS listed
