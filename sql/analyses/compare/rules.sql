-- The rules that are found in either group, each once.
SELECT DISTINCT m.segment AS segment, m.id AS itemset, a.id AS antecedent, c.id AS consequent
FROM (
{% for table in rules %}
  {{ "UNION ALL " if not loop.first }}SELECT {{ loop.index }} AS found_in, itemset, antecedent, consequent FROM {{ table }}
{% endfor %}
) AS r {{ sql.join }} {{ matched }} AS m ON m.found_in = r.found_in AND m.itemset = r.itemset
{{ sql.join }} {{ matched }} AS a ON a.found_in = r.found_in AND a.itemset = r.antecedent
{{ sql.join }} {{ matched }} AS c ON c.found_in = r.found_in AND c.itemset = r.consequent
