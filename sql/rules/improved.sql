-- The rules with their rival's confidence{{ ", less those that do not beat it" if drop_redundant }}.
SELECT r.*, v.rival AS rival
FROM {{ rules }} AS r
JOIN {{ rivals }} AS v ON v.itemset = r.itemset AND v.antecedent = r.antecedent
{% if drop_redundant %}
WHERE {{ sql.double("r.support_count") }} / r.antecedent_count > v.rival
{% endif %}
