-- A level with true counts: the wanted itemsets as they were, and their subsets counted again.
{% from "macros.sql" import is_wanted, itemset_of with context %}
SELECT {{ itemset_of("f") }}, f.support_count AS support_count FROM {{ frequent }} AS f WHERE {{ is_wanted("f") }}
UNION ALL
SELECT {{ itemset_of("u") }}, c.support_count AS support_count
FROM {{ unwanted }} AS u JOIN {{ counted }} AS c ON c.parent = u.parent AND c.item = u.item
