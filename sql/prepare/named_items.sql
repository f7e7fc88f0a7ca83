-- The items that options name, with a column for each option that is 1 where it names the item.
{% set is_target %}{{ source.target_prefix }} IN ({% for n in lengths %}substr(name, 1, {{ n }}){{ ", " if not loop.last }}{% endfor %}){% endset %}
SELECT
  item,
{% if source.target_prefix %}
  max(CASE WHEN {{ is_target }} THEN 1 ELSE 0 END) AS has_target,
{% endif %}
{% for column, wanted in named.items() %}
  {{ "max(CASE WHEN name IN (%s) THEN 1 ELSE 0 END)" % wanted | join(", ") if wanted else 0 }} AS {{ column }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ names }}
WHERE {{ "name IN (%s)" % every | join(", ") if every }}{{ " OR " if every and source.target_prefix }}{{ is_target if source.target_prefix }}
GROUP BY item
