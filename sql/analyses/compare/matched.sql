-- Gives each group's itemsets of size {{ size }} an id that is the same in both groups.
{% if not shorter %}
SELECT found_in, itemset, {{ sql.bigint("item") }} AS id, segment, {{ sql.bigint("-segment") }} AS parent, item, anchor FROM {{ links }} WHERE size = 1
{% else %}
SELECT l.found_in AS found_in, l.itemset AS itemset, (SELECT max(id) FROM {{ shorter }}) + {{ sql.bigint("dense_rank() OVER (ORDER BY p.id, l.item)") }} AS id,
  l.segment AS segment, p.id AS parent, l.item AS item, l.anchor AS anchor
FROM {{ links }} AS l JOIN {{ shorter }} AS p ON p.found_in = l.found_in AND p.itemset = l.subset
WHERE l.size = {{ size }} AND l.item = l.last_item
{% endif %}
