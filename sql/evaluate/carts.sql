-- The lines that the methods are shown.
{% from "macros.sql" import and_same_segment, same_basket with context %}
SELECT p.*, t.trial AS trial, {{ sql.text("p.item") }} AS word{{ ", t.customer AS customer" if purchases }}
FROM {{ products }} AS p JOIN {{ trials }} AS t ON {{ same_basket("p", "t") }}{{ and_same_segment("p", "t") }} AND {{ sql.text("p.item") }} <> t.hidden
