-- The source as lines: one row for each time an item is in a basket.
SELECT
{% for column in source.basket %}
  {{ column }} AS basket_{{ loop.index }},
{% endfor %}
{% if source.segment %}
  {{ source.segment }} AS segment_value,
{% endif %}
{% for condition in source.conditions %}
  CASE WHEN {{ condition }} THEN 1 ELSE 0 END AS meets_{{ loop.index }},
{% endfor %}
{% if source.label %}
  {{ sql.text(source.label) }} AS label,
{% endif %}
{% for category in source.categories %}
  {{ sql.text(category.column) }} AS category_{{ loop.index }},
{% endfor %}
{% if source.value %}
  {{ source.value }} AS amount,
{% endif %}
{% if with_customer is defined and with_customer %}
  {{ source.customer or sql.text("NULL") }} AS customer,
{% endif %}
{% if with_time is defined and with_time %}
  {{ source.time or sql.bigint("NULL") }} AS bought_at,
{% endif %}
  {{ source.item }} AS item
FROM {{ source.rows }}
