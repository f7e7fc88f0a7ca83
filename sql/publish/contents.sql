-- Each itemset's items, as a sorted list of the source's own values.
SELECT
  s.itemset AS itemset,
  {{ sql.sorted_list("i.item") }} AS items{{ ",\n  %s AS labels" % sql.sorted_list("l.label", "i.item") if labels }}
FROM {{ subsets }} AS s
JOIN {{ items }} AS i ON i.id = s.item
{% if labels %}
JOIN {{ labels }} AS l ON l.item = i.item
{% endif %}
{% if parts > 1 %}
WHERE {{ sql.mod("s.itemset", parts) }} = {{ part }}
{% endif %}
GROUP BY s.itemset
