-- The lines, each with its item as text (ancestor_0) and the names of the item's ancestors.
{% set levels = range(1, source.categories | length + 1) %}
SELECT
{% for column in kept %}
  l.{{ column }} AS {{ column }},
{% endfor %}
  {{ sql.text("l.item") }} AS ancestor_0,
{% for level in levels %}
  c.ancestor_{{ level }} AS ancestor_{{ level }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ lines }} AS l
LEFT JOIN {{ categories }} AS c
  ON l.item IS NOT NULL
{% for level in levels %}
  AND {{ sql.same("c.category_%d" % level, "l.category_%d" % level) }}
{% endfor %}
