{# The baskets that hold each of the itemsets, of any size. #}
{% for table in tables %}
{{ "UNION ALL " if not loop.first }}SELECT {{ "item AS itemset" if table == held else "itemset" }}, size_class{{ ", customer" if by_customer }}, 1 AS n FROM {{ table }}
{% endfor %}
