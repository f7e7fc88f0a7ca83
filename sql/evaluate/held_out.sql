-- The ids of the baskets to test on: the latest, or the last in a shuffle. A tie stays together.
{% from "evaluate/macros.sql" import lot %}
WITH ids AS (
  SELECT {% for column in source.basket %}{{ column }} AS basket_{{ loop.index }}, {% endfor %}{{ "max(%s)" % source.time if source.time else lot(seed, source.basket) }} AS place
  FROM {{ source.rows }} GROUP BY {{ source.basket | join(", ") }}
), ranked AS (
  SELECT ids.*, rank() OVER (ORDER BY place DESC) - 1 AS later, count(*) OVER () AS baskets FROM ids WHERE {{ has_basket }}{{ " AND place IS NOT NULL" if source.time }}
)
SELECT {% for column in basket_id %}{{ ", " if not loop.first }}{{ column }} AS sqlapriori_id_{{ loop.index }}{% endfor %} FROM ranked
WHERE {{ sql.times("later", share.denominator) }} < {{ sql.times("baskets", share.numerator) }}
