-- The source, in which the held-out baskets have no id, so that a run counts none of their lines.
-- Their items can still be named in options.
SELECT *, CASE WHEN sqlapriori_id_1 IS NULL THEN {{ source.basket[0] }} END AS sqlapriori_training_id
FROM {{ source.rows }}
LEFT JOIN (SELECT {% for column in basket_id %}{{ column }} AS sqlapriori_id_{{ loop.index }}, {% endfor %} FROM {{ held_out }})
  ON {% for column in source.basket %}{{ " AND " if not loop.first }}sqlapriori_id_{{ loop.index }} = {{ column }}{% endfor %}
