-- The baskets that hold each of the wanted itemsets, n in a row. They are sought among those of its anchor.
-- If that is a common item, so are the others, and baskets that have the same such items are merged first.
{% from "macros.sql" import columns_of with context %}
{% set kept = ["size_class"] + ["customer"] * by_customer %}
{% set has_common = "%s = w.common_bits" % sql.bit_and("b.common_bits", "w.common_bits") %}
WITH merged AS (
  SELECT b.segment AS segment, {{ sql.bit_and("b.common_bits", "m.mask") }} AS common_bits, {{ columns_of("b", kept) }}, count(*) AS n
  FROM {{ baskets }} AS b {{ sql.join }} (
    SELECT i.segment AS segment, {{ sql.any_bits("i.common_bits") }} AS mask
    FROM {{ wanted }} AS w JOIN {{ items }} AS i ON i.segment = w.segment AND i.common_bits <> 0
    WHERE w.anchor_bit <> 0 AND {{ sql.bit_and("w.common_bits", "i.common_bits") }} <> 0 GROUP BY i.segment
  ) AS m ON m.segment = b.segment
  WHERE {{ sql.bit_and("b.common_bits", "m.mask") }} <> 0
  GROUP BY {{ range(1, kept | length + 3) | join(", ") }}
)
SELECT w.itemset AS itemset, {{ columns_of("b", kept) }}, b.n AS n
FROM merged AS b {{ sql.join }} (SELECT DISTINCT segment, anchor, anchor_bit FROM {{ wanted }} WHERE anchor_bit <> 0) AS a ON a.segment = b.segment
{{ sql.join }} {{ wanted }} AS w ON w.anchor = a.anchor
WHERE {{ sql.bit_and("b.common_bits", "a.anchor_bit") }} <> 0 AND {{ has_common }}
UNION ALL
SELECT w.itemset AS itemset, {{ columns_of("b", kept) }}, 1 AS n
FROM ({{ sql.spread_ids(baskets, kept + ["items", "common_bits"], "anchor") }}) AS b {{ sql.join }} {{ wanted }} AS w ON w.anchor = b.anchor
WHERE w.anchor_bit = 0 AND {{ has_common }}
{% for place in places %}
  AND (w.rare_{{ place }} IS NULL OR {{ sql.contains("b.items", "w.rare_%d" % place) }})
{% endfor %}
