-- What the baskets that hold an itemset spent on each of its items.
{% from "macros.sql" import same_basket with context %}
SELECT h.itemset AS itemset, s.item AS item, sum(a.amount) AS amount
FROM {{ holders }} AS h
{{ sql.join }} {{ subsets }} AS s ON s.itemset = h.itemset
{{ sql.join }} {{ amounts }} AS a ON {{ same_basket("a", "h") }} AND a.item = s.item
WHERE h.itemset IN (SELECT itemset FROM {{ rules }})
GROUP BY h.itemset, s.item
