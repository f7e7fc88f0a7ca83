-- What chance and popularity could do to each rule whose sides sell in both groups. Its excess is its count less the
-- expected one. With no change, that of group 2 is from `least_scale` to `most_scale` times that of group 1.
{# A side that sells more scales the excess by at most its own growth, or thins it as the baskets without it grow fewer. #}
{% macro factor(side, to, since) %}{{ sql.greatest(["p%s_%d / p%s_%d" % (side, to, side, since), "(1 - p%s_%d) / (1 - p%s_%d)" % (side, to, side, since)]) }}{% endmacro %}
{# One side may grow by any amount, and the other a little more than the growth of the baskets would make it. #}
{% macro scale(to, since) %}
{% set a, b = factor("a", to, since), factor("b", to, since) %}
{% set most = "1.2e0 * power(%s, size - 1)" % sql.greatest(["1e0", "lines_%d / lines_%d" % (to, since)]) %}
{{ sql.least(["%s * %s" % (a, b), "%s * %s" % (sql.greatest([a, b]), most)]) }}
{%- endmacro %}
SELECT segment, itemset, antecedent, consequent, CASE WHEN lift_2 > lift_1 THEN 1 ELSE -1 END AS direction,
{% for g in (1, 2) %}
  ab_{{ g }}, a_{{ g }}, b_{{ g }}, a_{{ g }} * b_{{ g }} / n_{{ g }} AS expected_{{ g }}, (1 - pa_{{ g }}) * (1 - pb_{{ g }}) AS lacking_{{ g }},
  1 / (1 + ab_{{ g }} / (a_{{ g }} - ab_{{ g }} + 0.5e0) + ab_{{ g }} / (b_{{ g }} - ab_{{ g }} + 0.5e0) + ab_{{ g }} / (n_{{ g }} - a_{{ g }} - b_{{ g }} + ab_{{ g }} + 0.5e0)) AS dispersion_{{ g }},
{% endfor %}
  n_2 / n_1 / 1.1e0 / {{ scale(1, 2) }} AS least_scale,
  n_2 / n_1 * 1.1e0 * {{ scale(2, 1) }} AS most_scale,
  ln(tried * power(2e0, size - 1) / {{ level }}) AS bar, 1e0 AS repeats
FROM (
  SELECT segment, itemset, antecedent, consequent, size, tried
{%- for g in (1, 2) %},
    {{ sql.double("support_count_%d" % g) }} AS ab_{{ g }}, {{ sql.double("antecedent_count_%d" % g) }} AS a_{{ g }}, {{ sql.double("consequent_count_%d" % g) }} AS b_{{ g }}, {{ sql.double("baskets_%d" % g) }} AS n_{{ g }},
    (antecedent_count_{{ g }} + 0.5e0) / (baskets_{{ g }} + 1) AS pa_{{ g }}, (consequent_count_{{ g }} + 0.5e0) / (baskets_{{ g }} + 1) AS pb_{{ g }},
    {{ sql.double("line_count_%d" % g) }} / nullif(baskets_{{ g }}, 0) AS lines_{{ g }},
    {{ sql.double("support_count_%d" % g) }} * baskets_{{ g }} / nullif(antecedent_count_{{ g }}, 0) / nullif(consequent_count_{{ g }}, 0) AS lift_{{ g }}
{%- endfor %}

  FROM {{ compared }}
) AS counts
-- Lift itself must have moved: by a tenth, and by 1.65 standard errors.
WHERE (lift_2 > 1.1e0 * lift_1 OR lift_1 > 1.1e0 * lift_2)
  AND power(lift_2 - lift_1, 2) * a_1 * b_1 * a_2 * b_2 > 2.7e0 * n_1 * n_2 * (ab_1 + ab_2) * sqrt((1 - pa_1) * (1 - pb_1) * (1 - pa_2) * (1 - pb_2))
