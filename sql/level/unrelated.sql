-- Drops each pair of an item and its own ancestor. Pruning keeps them out of longer itemsets.
{% from "macros.sql" import itemset_of with context %}
SELECT {{ itemset_of("c") }}, c.support_count AS support_count
FROM {{ counted }} AS c
{{ sql.join }} {{ items }} AS a ON a.id = c.parent
{{ sql.join }} {{ items }} AS b ON b.id = c.item
{{ sql.anti_join(relatives ~ " AS k", "k.item = a.item AND k.relative = b.item") }}
