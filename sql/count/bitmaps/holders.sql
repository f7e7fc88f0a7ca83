-- The baskets that hold each of the itemsets: those with its anchor, the bits of its common items, and its other rare items.
{% from "macros.sql" import columns_of with context %}
{% set kept = ["size_class"] + ["customer"] * by_customer %}
{% set places = range(2, longest + 1) %}
WITH wanted AS (
  SELECT itemset, max(id) AS anchor, {{ sql.any_bits("common_bits") }} AS common_bits
{%- for place in places %}, max(CASE WHEN place = {{ place }} AND common_bits = 0 THEN id END) AS rare_{{ place }}{% endfor %}

  FROM (
    SELECT s.itemset AS itemset, i.id AS id, i.common_bits AS common_bits, row_number() OVER (PARTITION BY s.itemset ORDER BY i.id DESC) AS place
    FROM {{ subsets }} AS s {{ sql.join }} {{ items }} AS i ON i.id = s.item
    WHERE s.itemset IN (SELECT id FROM {{ itemsets }} WHERE size BETWEEN {{ 1 if by_customer else 2 }} AND {{ longest }})
  ) AS placed
  GROUP BY itemset
)
SELECT w.itemset AS itemset, {{ columns_of("b", kept) }}
FROM ({{ sql.spread_ids(baskets, kept + ["items", "common_bits"], "anchor") }}) AS b {{ sql.join }} wanted AS w ON w.anchor = b.anchor
WHERE {{ sql.bit_and("b.common_bits", "w.common_bits") }} = w.common_bits
{% for place in places %}
  AND (w.rare_{{ place }} IS NULL OR {{ sql.contains("b.items", "w.rare_%d" % place) }})
{% endfor %}
