-- One row for each method, each with the figures of the whole evaluation too.
{% from "use/macros.sql" import same_basket with context %}
WITH outcomes AS (
  SELECT
    g.method,
    count(*) FILTER (g.item = t.hidden) AS hits,
    count(DISTINCT ({% for column in basket_key %}t.{{ column }}, {% endfor %}1)) AS served,
    count(DISTINCT g.item) AS items
  FROM {{ guesses }} AS g JOIN {{ trials }} AS t ON {{ same_basket("g", "t") }}
  GROUP BY g.method
)
SELECT
  method,
  {{ limit }} AS k,
  {{ trials.rows }} AS trials,
  coalesce(hits, 0) AS hits,
  coalesce(hits, 0) / {{ trials.rows }} AS hit_rate,
  coalesce(served, 0) / {{ trials.rows }} AS coverage,
  coalesce(items / (SELECT count(DISTINCT item) FROM {{ popular }}), 0) AS item_coverage,
  (SELECT baskets FROM {{ run }}) AS training_baskets,
  (SELECT count(*) FROM (SELECT DISTINCT {{ basket_key | join(", ") }} FROM {{ unseen }})) AS held_out_baskets,
  held_up.*
FROM (VALUES ('rules'), ('popular'), ('rules, then popular')) AS methods(method)
LEFT JOIN outcomes USING (method)
CROSS JOIN {{ held_up }} AS held_up
