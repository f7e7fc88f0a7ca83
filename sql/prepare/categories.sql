-- Names each category `column=value`, adding its parents where it has a namesake under others.
{% set levels = range(1, source.categories | length + 1) %}
WITH kinds AS (
  SELECT DISTINCT {% for level in levels %}category_{{ level }}{{ ", " if not loop.last }}{% endfor %}

  FROM {{ paths }}
), named AS (
  SELECT
{% for level in levels %}
{% set parents = [] %}
{% for parent in source.categories[level:] %}
{% set _ = parents.extend(["', '" if parents else "' ('", parent.prefix, "coalesce(category_%d, '')" % (level + loop.index)]) %}
{% endfor %}
    category_{{ level }},
    {{ sql.concat([source.categories[loop.index0].prefix, "category_%d" % level]) }} AS name_{{ level }},
    {{ sql.concat(parents + ["')'"]) if parents else "''" }} AS parents_{{ level }}{{ "," if not loop.last }}
{% endfor %}
  FROM kinds
)
SELECT
{% for level in levels %}
  category_{{ level }},
  CASE
    WHEN min(parents_{{ level }}) OVER (PARTITION BY name_{{ level }})
      = max(parents_{{ level }}) OVER (PARTITION BY name_{{ level }}) THEN name_{{ level }}
    ELSE {{ sql.concat(["name_%d" % level, "parents_%d" % level]) }}
  END AS ancestor_{{ level }}{{ "," if not loop.last }}
{% endfor %}
FROM named
