-- The source, in which only the {{ "held-out" if is_held_out else "training" }} baskets have an id, so that no other line is counted.
-- The others' items can still be named in options.
SELECT *, CASE WHEN sqlapriori_id_1 IS {{ "NOT " if is_held_out }}NULL THEN {{ source.basket[0] }} END AS sqlapriori_basket
FROM {{ source.rows }}
LEFT JOIN {{ held_out }} AS sqlapriori_held_out
  ON {% for column in source.basket %}{{ " AND " if not loop.first }}sqlapriori_id_{{ loop.index }} = {{ column }}{% endfor %}
