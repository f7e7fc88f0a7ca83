-- The count of the commonest wanted itemset of a level, and its segment's baskets.
{% from "macros.sql" import is_wanted with context %}
SELECT f.support_count, s.baskets
FROM {{ frequent }} AS f
JOIN {{ segments }} AS s ON s.segment = f.segment{{ " AND " ~ is_wanted("f") if constraints }}
ORDER BY f.support_count DESC, s.baskets
LIMIT 1
