-- The rules that meet the options, with the four counts that every measure is made from.
{% set conditions %}
{% if leftward %}
  AND {{ sql.times("r.support_count", confidence.denominator) }} >= {{ sql.times("r.antecedent_count", confidence.numerator) }}
{% endif %}
{% if lift %}
  AND {{ sql.wide("r.support_count") }} * s.baskets * {{ lift.denominator }} >= {{ sql.wide("r.antecedent_count") }} * c.support_count * {{ lift.numerator }}
{% endif %}
{% if max_antecedent %}
  AND a.size <= {{ max_antecedent }}
{% endif %}
{% if max_consequent %}
  AND c.size <= {{ max_consequent }}
{% endif %}
{% if on_left %}
  AND a.has_antecedent = 1
{% endif %}
{% if on_right %}
  AND c.has_consequent = 1
{% endif %}
{% if source.target_prefix %}
  AND c.has_target = 1
{% endif %}
{% endset %}
SELECT r.itemset AS itemset, r.antecedent AS antecedent, r.consequent AS consequent, c.segment AS segment,
  r.support_count AS support_count, r.antecedent_count AS antecedent_count, c.support_count AS consequent_count, s.baskets AS baskets
FROM ({% for split in splits %}{{ " UNION ALL " if not loop.first }}SELECT * FROM {{ split }}{% endfor %}) AS r
{{ sql.join }} {{ itemsets }} AS c ON c.id = r.consequent {{ sql.join }} {{ segments }} AS s ON s.segment = c.segment
{% if max_antecedent or on_left %}
{{ sql.join }} {{ itemsets }} AS a ON a.id = r.antecedent
{% endif %}
{{ conditions.replace("  AND", "WHERE", 1) }}
