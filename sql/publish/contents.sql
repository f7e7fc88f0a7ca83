-- Each itemset's items, as a sorted list of the source's own values.
{% set over = " OVER whole" if sql.sorts_in_windows else "" %}
SELECT{{ " DISTINCT" if over }} s.itemset AS itemset, {{ sql.sorted_list("i.item") }}{{ over }} AS items{{ ",\n  %s%s AS labels" % (sql.sorted_list("l.label", "i.item"), over) if labels }}
FROM {{ subsets }} AS s JOIN {{ items }} AS i ON i.id = s.item
{{- "\nJOIN %s AS l ON l.item = i.item" % labels if labels }}
{{- "\nWHERE %s = %d" % (sql.mod("s.itemset", parts), part) if parts > 1 }}
{{- "\nWINDOW whole AS (PARTITION BY s.itemset ORDER BY i.item ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)" if over else " GROUP BY s.itemset" }}
