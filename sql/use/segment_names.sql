-- The segments as text, largest first.
{% from "use/macros.sql" import segment_name %}
SELECT {{ segment_name() }} FROM segments ORDER BY baskets DESC, segment
