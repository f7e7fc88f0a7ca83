-- Each group's frequent itemsets, item by item: the item's shared id, and the itemset that is left without it.
{% from "macros.sql" import and_same_segment with context %}
{% for each in found %}
{{ "UNION ALL " if not loop.first }}SELECT {{ loop.index }} AS found_in, f.id AS itemset, f.size AS size, s.subset AS subset, i.segment AS segment, i.id AS item,
  min(i.id) OVER (PARTITION BY f.id) AS last_item, max(i.id) OVER (PARTITION BY f.id) AS anchor
FROM {{ each.itemsets }} AS f {{ sql.join }} {{ each.subsets }} AS s ON s.itemset = f.id {{ sql.join }} {{ each.items }} AS own ON own.id = s.item
{{ sql.join }} {{ items }} AS i ON i.item = own.item{{ and_same_segment("i", "own") }}
{% endfor %}
