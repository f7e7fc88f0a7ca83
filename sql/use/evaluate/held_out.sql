-- The ids of the baskets to test on: the latest, or the last in a shuffle. A tie stays together.
{% from "use/evaluate/macros.sql" import lot %}
WITH ids AS (
  SELECT
{% for column in source.basket %}
    {{ column }} AS basket_{{ loop.index }},
{% endfor %}
{% if time %}
    max({{ "CAST(%s AS TIMESTAMPTZ)" % time if time_is_text else time }}) AS place
{% else %}
    {{ lot(seed, source.basket) }} AS place
{% endif %}
  FROM {{ source.rows }}
  GROUP BY {{ source.basket | join(", ") }}
)
SELECT {{ basket_id | join(", ") }}
FROM ids
WHERE {{ has_basket }} AND place IS NOT NULL
QUALIFY {{ sql.times("(rank() OVER (ORDER BY place DESC) - 1)", share.denominator) }} < {{ sql.times("count(*) OVER ()", share.numerator) }}
