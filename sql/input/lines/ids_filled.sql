{# The rows, with each empty basket id taken from above. #}
{% from "input/macros.sql" import filled_down %}
(
SELECT * EXCLUDE (sqlapriori_place) REPLACE ({% for column in key %}{{ filled_down(column) }} AS {{ column }}, {% endfor %})
FROM (SELECT *, row_number() OVER () AS sqlapriori_place FROM {{ rows }})
) AS source_rows
