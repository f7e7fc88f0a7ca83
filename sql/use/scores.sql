-- Each basket's suggestions, under the source's own column names.
{% from "use/macros.sql" import suggestion %}
SELECT
  {{ "segment, " if by }}{% for name in ids %}basket_{{ loop.index }} AS {{ name }}, {% endfor %}rank,
  {{ suggestion(measures, labels) }}
FROM {{ suggestions }} JOIN {{ rules }} USING (rule)
{% if ordered %}
ORDER BY {{ "segment, " if by }}{% for name in ids %}basket_{{ loop.index }}, {% endfor %}rank
{% endif %}
