-- Each itemset in each size class: its baskets, their share of the class, and the sum of its items' 1 - p.
{% if visits %}
-- In `weight`, each customer counts once, shared among their baskets with the itemset.
{% endif %}
{% from "evidence/macros.sql" import exact_sum with context %}
WITH counts AS (
{% if not holders %}
  SELECT i.id AS itemset, k.size_class AS size_class, i.support_count AS n
  FROM {{ itemsets }} AS i {{ sql.join }} {{ item_classes }} AS k ON k.itemset = i.item WHERE i.size > 1
{% else %}
  SELECT h.itemset AS itemset, h.size_class AS size_class, {{ sql.bigint("sum(h.n)") }} AS n{{ ", sum(%s / coalesce(v.n, 1)) AS weight" % sql.double("h.n") if visits }}
  FROM {{ holders }} AS h{{ " LEFT JOIN %s AS v ON v.itemset = h.itemset AND v.customer = h.customer" % visits if visits }}
  GROUP BY h.itemset, h.size_class
{% endif %}
)
SELECT c.itemset AS itemset, c.size_class AS size_class, count(*) AS size, max(c.n) AS n, max(c.n) / max(k.baskets) AS share,
  {{ exact_sum("k.lacking") }} AS lacking, max(k.room) AS room, max(k.spread) AS spread{{ ", max(c.weight) AS weight" if visits }}
FROM counts AS c {{ sql.join }} (SELECT itemset, item FROM {{ subsets }} WHERE itemset IN (SELECT {{ "id FROM %s" % itemsets if itemsets is defined else "itemset FROM counts" }})) AS s ON s.itemset = c.itemset
{{ sql.join }} {{ item_classes }} AS k ON k.itemset = s.item AND k.size_class = c.size_class
GROUP BY c.itemset, c.size_class
{% if not visits %}
UNION ALL SELECT itemset, size_class, size, n, share, lacking, room, spread FROM {{ item_classes }}
{% endif %}
