-- The itemsets that lack a required item. Rules need their counts over all baskets.
{% from "macros.sql" import is_wanted, itemset_of with context %}
SELECT {{ itemset_of("c") }}
FROM {{ frequent }} AS c JOIN {{ segments }} AS s ON s.segment = c.segment
WHERE NOT ({{ is_wanted("c") }}) AND c.support_count >= s.min_count
