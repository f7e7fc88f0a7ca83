-- What each method suggests for each cart.
{% from "use/macros.sql" import same_basket with context %}
{% set basket = basket_key | join(", ") %}
WITH by_rules AS (
  SELECT {{ basket }}, consequent[1] AS item, rank FROM {{ suggestions }} JOIN {{ rules }} USING (rule)
), by_popularity AS (
  SELECT {% for column in basket_key %}t.{{ column }}, {% endfor %}p.item, p.place
  FROM (SELECT *, unnest(generate_series(1, shown + {{ limit }})) AS place FROM {{ trials }}) AS t
  JOIN {{ popular }} AS p ON p.place = t.place{{ " AND " ~ sql.same("p.segment_value", "t.segment_value") if source.segment }}
  ANTI JOIN {{ carts }} AS c ON {{ same_basket("c", "t") }} AND c.item = p.item
), offers AS (
  SELECT unnest(['rules', 'rules, then popular']) AS method, {{ basket }}, item, rank AS place FROM by_rules
  UNION ALL
  SELECT unnest(['popular', 'rules, then popular']), {{ basket }}, item, {{ limit }} + place FROM by_popularity
)
SELECT method, {{ basket }}, item
FROM offers
GROUP BY method, {{ basket }}, item
QUALIFY row_number() OVER (PARTITION BY method, {{ basket }} ORDER BY min(place)) <= {{ limit }}
