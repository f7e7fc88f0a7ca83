-- The items that options name, with a column for each option that is 1 where it names the item.
SELECT
  item,
{% for column, wanted in named.items() %}
  {{ "max(CASE WHEN name IN (%s) THEN 1 ELSE 0 END)" % wanted | join(", ") if wanted else 0 }} AS {{ column }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ names }}
WHERE name IN ({{ every | join(", ") }})
GROUP BY item
