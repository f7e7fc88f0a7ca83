-- The source without the held-out baskets.
SELECT * FROM {{ source.rows }}
ANTI JOIN (SELECT {% for column in basket_id %}{{ column }} AS sqlapriori_id_{{ loop.index }}, {% endfor %} FROM {{ held_out }})
  ON {% for column in source.basket %}{{ " AND " if not loop.first }}sqlapriori_id_{{ loop.index }} = {{ column }}{% endfor %}
