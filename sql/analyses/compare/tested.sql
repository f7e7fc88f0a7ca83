-- The `surprise` of each rule's change: minus the logarithm of its p-value, at the scale that explains it best.
{# A likelihood-ratio test of two Poisson counts, each weighed by its dispersion. `fit_1` and `fit_2` are the likeliest
   means under which the excess of group 2 is `scale` times that of group 1, which is to say fit_2 = scale * fit_1 + gap. #}
{% macro deviance(g) %}
{% set fit = sql.greatest(["fit_1" if g == 1 else "scale * fit_1 + gap", "1e-9"]) %}
weight_{{ g }} * (ab_{{ g }} * ln({{ sql.greatest(["ab_%d" % g, "1e-9"]) }} / {{ fit }}) - ab_{{ g }} + {{ fit }})
{%- endmacro %}
WITH scaled AS (
  SELECT r.antecedent AS antecedent, r.consequent AS consequent, r.direction AS direction,
{% for g in (1, 2) %}
    r.ab_{{ g }} AS ab_{{ g }}, r.expected_{{ g }} * (1 {{ "-" if g == 1 else "+" }} 0.05e0 * r.direction * r.lacking_{{ g }}) AS mean_{{ g }},
    1 / (r.repeats * {{ sql.greatest(["r.lacking_%d" % g, "r.dispersion_%d" % g]) }}) AS weight_{{ g }},
{% endfor %}
    CASE WHEN e.is_most = 1 THEN r.most_scale ELSE r.least_scale END AS scale
  FROM {{ rules }} AS r CROSS JOIN (SELECT 0 AS is_most UNION ALL SELECT 1) AS e
), posed AS (
  SELECT scaled.*, mean_2 - scale * mean_1 AS gap, weight_1 + scale * weight_2 AS weights,
    (weight_1 + scale * weight_2) * (mean_2 - scale * mean_1) - scale * (weight_1 * ab_1 + weight_2 * ab_2) AS slope
  FROM scaled
), fitted AS (
  SELECT posed.*, (sqrt({{ sql.greatest(["slope * slope + 4 * weights * scale * weight_1 * ab_1 * gap", "0e0"]) }}) - slope) / (2 * weights * scale) AS fit_1
  FROM posed
), least_surprising AS (
  SELECT antecedent, consequent, min(CASE WHEN direction * (ab_2 - scale * ab_1 - gap) > 0 THEN
      {{ deviance(1) }}
    + {{ deviance(2) }} ELSE 0 END) AS deviance
  FROM fitted GROUP BY antecedent, consequent
)
SELECT r.*, t.deviance + ln({{ sql.greatest(["3.14e0 * t.deviance", "1e0"]) }}) / 2 AS surprise
FROM {{ rules }} AS r JOIN least_surprising AS t ON t.antecedent = r.antecedent AND t.consequent = r.consequent
