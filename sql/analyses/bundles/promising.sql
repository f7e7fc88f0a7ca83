-- The rules of the sets that have a lift above 1 in every split{{ ", and that span categories" if item_categories }}.
SELECT * FROM {{ rules }} WHERE itemset IN (
  SELECT itemset FROM {{ rules }} GROUP BY itemset
  HAVING min(support_count - {{ sql.double("antecedent_count") }} * consequent_count / baskets) > 0
)
{% if item_categories %}
AND itemset IN (
  SELECT s.itemset FROM {{ subsets }} AS s JOIN {{ items }} AS i ON i.id = s.item JOIN {{ item_categories }} AS c ON c.item = i.item
  GROUP BY s.itemset HAVING min(c.category) <> max(c.category)
)
{% endif %}
