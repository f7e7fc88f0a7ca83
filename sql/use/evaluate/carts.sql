-- The lines that the recommender is shown.
{% from "use/macros.sql" import same_basket with context %}
SELECT p.* FROM {{ products }} AS p JOIN {{ trials }} AS t ON {{ same_basket("p", "t") }} AND p.item <> t.hidden
