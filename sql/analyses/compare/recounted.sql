-- The itemsets of size {{ size }} with their counts in one group, which may be 0.
{% from "macros.sql" import itemset_of with context %}
SELECT {{ size }} AS size, {{ itemset_of("e") }}, coalesce(c.support_count, 0) AS support_count
FROM {{ either }} AS e LEFT JOIN {{ counted }} AS c ON c.parent = e.parent AND c.item = e.item
