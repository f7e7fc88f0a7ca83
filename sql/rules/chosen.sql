-- The rules that meet the options, with the four counts that every measure is made from.
SELECT
  r.itemset AS itemset,
  r.antecedent AS antecedent,
  r.consequent AS consequent,
  c.segment AS segment,
  r.support_count AS support_count,
  r.antecedent_count AS antecedent_count,
  c.support_count AS consequent_count,
  s.baskets AS baskets
FROM {{ splits }} AS r
{{ sql.join }} {{ itemsets }} AS c ON c.id = r.consequent
{{ sql.join }} {{ segments }} AS s ON s.segment = c.segment
{% if max_antecedent or antecedent_mark %}
{{ sql.join }} {{ itemsets }} AS a ON a.id = r.antecedent
{% endif %}
WHERE {{ sql.times("r.support_count", confidence.denominator) }} >= {{ sql.times("r.antecedent_count", confidence.numerator) }}
{% if lift %}
  AND {{ sql.wide("r.support_count") }} * s.baskets * {{ lift.denominator }} >= {{ sql.wide("r.antecedent_count") }} * c.support_count * {{ lift.numerator }}
{% endif %}
{% if max_antecedent %}
  AND a.size <= {{ max_antecedent }}
{% endif %}
{% if max_consequent %}
  AND c.size <= {{ max_consequent }}
{% endif %}
{% if antecedent_mark %}
  AND {{ sql.bit_and("a.marks", antecedent_mark) }} <> 0
{% endif %}
{% if consequent_mark %}
  AND {{ sql.bit_and("c.marks", consequent_mark) }} <> 0
{% endif %}
