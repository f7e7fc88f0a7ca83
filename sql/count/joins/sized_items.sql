{# Each basket's items, with what is known of the basket. #}
{% from "macros.sql" import columns_of, same_basket with context %}
SELECT {{ columns_of("b", carried) }}, h.item AS item
FROM {{ basket_items }} AS h JOIN {{ baskets }} AS b ON {{ same_basket("b", "h") }} AND b.segment = h.segment
