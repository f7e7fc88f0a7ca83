-- How many rows a sample of a table has, and how many values each of some columns has in it.
SELECT count(*){% for column in columns %}, count(DISTINCT {{ column }}){% endfor %}

FROM (SELECT {{ columns | join(", ") }} FROM {{ rows }} LIMIT 100000) AS sampled
