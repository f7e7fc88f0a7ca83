-- Ancestors join the basket as items: each line is repeated for every category above its item.
{% for level in range(source.categories | length + 1) %}
SELECT
  {{ basket_key | join(", ") }},
{% if source.label %}
  {{ "label" if loop.first else "ancestor_%d" % level }} AS label,
{% endif %}
{% if source.value %}
  amount,
{% endif %}
  ancestor_{{ level }} AS item
FROM {{ lineages }}
{% if not loop.first %}
WHERE ancestor_{{ level }} IS NOT NULL AND {{ has_basket }}
{% endif %}
{% if not loop.last %}
UNION ALL
{% endif %}
{% endfor %}
