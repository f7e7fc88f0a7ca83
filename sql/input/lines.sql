-- The source as lines: one row for each time an item is in a basket.
SELECT
{% for column in source.basket %}
  {{ column }} AS basket_{{ loop.index }},
{% endfor %}
{% if source.segment %}
  {{ source.segment }} AS segment_value,
{% endif %}
{% if source.label %}
  {{ sql.text(source.label) }} AS label,
{% endif %}
{% for category in source.categories %}
  {{ sql.text(category.column) }} AS category_{{ loop.index }},
{% endfor %}
{% if source.value %}
  {{ source.value }} AS amount,
{% endif %}
  {{ source.item }} AS item
FROM {{ source.rows }}
