-- Each basket's products, once each: no categories, and none that --exclude names.
{% from "use/macros.sql" import is_category %}
SELECT DISTINCT {{ basket_key | join(", ") }}, item
FROM {{ lines }}
WHERE {{ has_basket }} AND item IS NOT NULL AND NOT {{ is_category("item", prefixes) }}
{% if named_items %}
  AND item NOT IN (SELECT item FROM {{ named_items }} WHERE is_excluded = 1)
{% endif %}
