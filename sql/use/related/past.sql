-- The customers' purchases, by the products' numbers.
{% from "use/related/macros.sql" import and_same_segment, customer_key with context %}
SELECT {{ customer_key("b.customer") }} AS customer, {{ "p.segment_name AS segment_name, " if by }}p.id AS id, b.share AS share
FROM {{ purchases }} AS b {{ sql.join }} {{ catalogue }} AS p ON p.item = b.item{{ and_same_segment("p", "b") }}
