-- The result's items and their names, the best sellers first: as far as the stored counts tell.
SELECT CAST(item AS VARCHAR) AS item, min(CAST(label AS VARCHAR))
FROM (
  SELECT item, label, max(baskets) AS baskets
  FROM (
    SELECT *, unnest(items) AS item, unnest(names) AS label
    FROM (
      SELECT {{ "segment, " if by }}items, {{ "item_labels" if labels else "items" }} AS names, support_count AS baskets FROM itemsets
{% for side in ["antecedent", "consequent"] %}
      UNION
      SELECT {{ "segment, " if by }}{{ side }}, {{ side }}{{ "_labels" if labels }}, {{ side }}_count FROM rules
{% endfor %}
    )
  )
  GROUP BY {{ "segment, " if by }}item, label
)
GROUP BY ALL
ORDER BY sum(baskets) DESC, item
