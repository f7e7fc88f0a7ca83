-- The bundles.{{ " `extra_value` is the part of the value that lies above the expected count." if worth }}
SELECT {{ "s.segment_value AS segment, " if source.segment }}c.items AS items, {{ "c.labels AS item_labels, " if labels }}b.support_count AS support_count,
  b.expected_count AS expected_count, b.support_count / b.expected_count AS adjusted_lift{{ ", b.customers AS customers" if source.customer }}
{%- if worth %},
  w.amount AS value, {{ sql.double("w.amount") }} * (1 - b.expected_count / b.support_count) AS extra_value
{%- endif %}

FROM {{ bundles }} AS b {{ sql.join }} {{ contents }} AS c ON c.itemset = b.itemset {{ sql.join }} {{ segments }} AS s ON s.segment = b.segment
{% if worth %}
{{ sql.join }} (SELECT itemset, sum(amount) AS amount FROM {{ worth }} GROUP BY itemset) AS w ON w.itemset = b.itemset
{% endif %}
