-- The rules to embed. A larger segment gets more places, and fills them with each item's three most
-- confident rules, then others with one item on the right and lift above 1, by leverage.
-- They are returned in the order in which `recommend` ranks them.
{% from "use/report/macros.sql" import names, placed with context %}
{% from "use/macros.sql" import is_category %}
WITH marked AS (
  SELECT *, len(consequent) = 1 AND lift > 1 AS simple FROM {{ placed("rules") }}
), ranked AS (
  SELECT
    *,
    simple AND len(antecedent) = 1 AND row_number() OVER (
      PARTITION BY place, simple, antecedent ORDER BY confidence DESC, consequent
    ) <= 3 AS leads
  FROM marked WHERE len(antecedent) = 1
  UNION ALL
  SELECT *, false FROM marked WHERE len(antecedent) > 1
), chosen AS (
  SELECT *
  FROM ranked
  ORDER BY
    row_number() OVER (PARTITION BY place ORDER BY leads DESC, simple DESC, leverage DESC, confidence DESC, antecedent, consequent)
      / sqrt(baskets),
    place
  LIMIT {{ limit }}
)
SELECT
  place, {{ names("antecedent") }}, {{ names("consequent") }},
  support_count, antecedent_count, consequent_count,
  simple AND NOT {{ is_category("consequent[1]", prefixes) }} AS suggests,
  {{ "CAST(value AS DOUBLE)" if valued else "NULL" }}
FROM chosen
ORDER BY confidence DESC, lift DESC, support_count DESC, consequent, len(antecedent), antecedent
