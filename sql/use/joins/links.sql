-- The node of each of a rule's sides{{ ", and the item on its right" if sides | length == 1 }}.
SELECT r.rule AS rule{% for side in sides %}, {{ side }}_end.node AS {{ side }}{% endfor %}{{ ", %s AS word" % sql.text(sql.first_of("r.consequent")) if sides | length == 1 }}
FROM {{ rules }} AS r
{% for side in sides %}
{{ sql.join }} {{ paths }} AS {{ side }}_end ON {{ side }}_end.side = 3 * r.rule + {{ loop.index0 }}
{% endfor %}
