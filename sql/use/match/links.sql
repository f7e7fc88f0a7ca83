-- The nodes at which each rule's sides end, and the first item on its right.
SELECT p.rule, p.consequent[1] AS item{% for side in sides %}, {{ side }}_end.node AS {{ side }}{% endfor %}

FROM {{ paths }} AS p
{% for side in sides %}
JOIN {{ nodes }} AS {{ side }}_end ON {{ side }}_end.path = p.{{ side }}
{% endfor %}
