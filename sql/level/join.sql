-- Join: two frequent itemsets that share all but their last item, that is, have the same parent.
{% from "macros.sql" import anchor_as, constraints_of with context %}
SELECT a.segment AS segment, a.id AS parent, b.item AS item{{ anchor_as("a.anchor") }}{{ constraints_of("a", "b") }}
FROM {{ frequent }} AS a JOIN {{ frequent }} AS b ON b.parent = a.parent AND b.item < a.item
