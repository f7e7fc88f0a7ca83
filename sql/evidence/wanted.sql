-- The itemsets to be weighed, each with its anchor, the bits of its common items, and its other rare items.
{# SQLite indexes the anchor for a join only if it has a declared type. #}
SELECT itemset, min(segment) AS segment, {{ sql.int("max(id)") }} AS anchor, max(CASE WHEN place = 1 THEN common_bits END) AS anchor_bit, {{ sql.any_bits("common_bits") }} AS common_bits
{%- for place in places %}, max(CASE WHEN place = {{ place }} AND common_bits = 0 THEN id END) AS rare_{{ place }}{% endfor %}

FROM (
  SELECT s.itemset AS itemset, i.segment AS segment, i.id AS id, i.common_bits AS common_bits, row_number() OVER (PARTITION BY s.itemset ORDER BY i.id DESC) AS place
  FROM {{ subsets }} AS s {{ sql.join }} {{ items }} AS i ON i.id = s.item
  WHERE s.itemset IN (SELECT id FROM {{ itemsets }} WHERE size BETWEEN {{ 1 if by_customer else 2 }} AND {{ longest }})
) AS placed
GROUP BY itemset
