-- Each basket's suggestions, under the source's own column names.
{% from "use/macros.sql" import suggestion %}
SELECT
  {{ "segment, " if by }}{% for name in ids %}basket_{{ loop.index }} AS {{ name }}, {% endfor %}{{ sql.identifier("rank") }},
  {{ suggestion(measures, labels) }}
FROM {{ suggestions }} AS s JOIN {{ rules }} AS r ON r.rule = s.rule
