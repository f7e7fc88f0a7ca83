{# Each measure, over four counts of baskets: ab (both sides), a (left), b (right) and n (all).
   sqlapriori/measures.py has the rest of what there is to say of each. #}
{# These are ratios of whole numbers, so a filter can compare them exactly. #}
{% set ratios = {"support": ("ab", "n"), "confidence": ("ab", "a"), "lift": ("ab * n", "(a * b)")} %}
{% set measures = {
  "support": ratios.support | join(" / "),
  "confidence": ratios.confidence | join(" / "),
  "lift": ratios.lift | join(" / "),
  "leverage": "(ab * n - a * b) / (n * n)",
  "conviction": "CASE WHEN a > ab THEN a * (n - b) / (n * (a - ab)) ELSE %s END" % sql.infinity(),
  "zhangs_metric": "CASE WHEN ab * n > a * b THEN (ab * n - a * b) / (ab * (n - a))"
    ~ " WHEN ab * n < a * b THEN (ab * n - a * b) / (a * (b - ab)) ELSE 0 END",
  "jaccard": "ab / (a + b - ab)",
  "certainty": "CASE WHEN b < n THEN (ab * n - a * b) / (a * (n - b)) ELSE 0 END",
  "kulczynski": "(ab / a + ab / b) / 2",
  "cosine": "ab / sqrt(a * b)",
  "imbalance": "abs(a - b) / (a + b - ab)",
  "odds_ratio": "CASE WHEN a > ab AND b > ab THEN ab * (n - a - b + ab) / ((a - ab) * (b - ab))"
    ~ " WHEN n - a - b + ab > 0 THEN %s END" % sql.infinity(),
  "chi_square": "CASE WHEN a < n AND b < n"
    ~ " THEN n * (ab * n - a * b) * (ab * n - a * b) / (a * b * (n - a) * (n - b)) END",
  "improvement": "ab / a - CASE WHEN rival > b / n THEN rival ELSE b / n END",
  "p_value": "p_value",
  "adjusted_lift": "ab / expected_count",
  "customers": "r.customers",
  "value": "r.amount",
  "consequent_value": "r.consequent_amount",
} %}
