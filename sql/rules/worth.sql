-- What the baskets that hold an itemset spent on each of its items.
{% set places = range(1, size + 1) %}
WITH sums AS (
  SELECT itemset{% for n in places %}, min(item_{{ n }}) AS nth_item_{{ n }}, sum(amount_{{ n }}) AS nth_amount_{{ n }}{% endfor %}

  FROM {{ holders }} GROUP BY itemset
)
{% for n in places %}
{{ "UNION ALL " if not loop.first }}SELECT itemset, nth_item_{{ n }} AS item, nth_amount_{{ n }} AS amount FROM sums
{% endfor %}
