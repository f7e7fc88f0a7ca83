-- The {{ "maximal" if subsets else "frequent" }} itemsets, in the order of mlxtend's apriori.
SELECT i.support_count, c.items FROM {{ itemsets }} AS i JOIN {{ contents }} AS c ON c.itemset = i.id
{% if subsets %}
WHERE i.id NOT IN (SELECT subset FROM {{ subsets }})
{% endif %}
ORDER BY i.size, c.items
