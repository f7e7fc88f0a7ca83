-- There are too many itemsets or rules.
{% from "macros.sql" import is_wanted with context %}
SELECT 'There are more than {{ limit }} {{ what }} (--max-{{ what }}). Export again with a higher support.' AS problem
FROM (SELECT count(*) AS total FROM {{ rows }} AS r{{ " WHERE " ~ is_wanted("r") if constraints }}) AS counted WHERE total > {{ limit }}
