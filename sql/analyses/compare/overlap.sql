-- How many baskets have a line in both groups.
{% from "macros.sql" import and_same_segment, same_basket with context %}
SELECT count(*) FROM {{ first }} AS a JOIN {{ second }} AS b ON {{ same_basket("a", "b") }}{{ and_same_segment("a", "b") }}
