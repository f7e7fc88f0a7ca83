-- Fisher's exact test, one-sided, for each distinct 2x2 table. It sums the hypergeometric tail that
-- lies away from the mean, until its terms no longer count. Each CASE on a count x is ln(x!) - x ln x + x.
{% from "rules/macros.sql" import excess with context %}
{% set least, greatest = sql.least, sql.greatest %}
{% macro cell(observed, row, column) %}
{{ excess(observed) }}
      + {{ observed }} * ln({{ greatest([observed, 1]) }} * n / {{ greatest([row ~ " * " ~ column, 1]) }})
{%- endmacro %}
WITH counts AS (
  SELECT DISTINCT
    support_count, antecedent_count, consequent_count, baskets,
    {{ sql.double("support_count") }} AS ab,
    {{ sql.double("antecedent_count") }} AS a,
    {{ sql.double("consequent_count") }} AS b,
    {{ sql.double("baskets - antecedent_count") }} AS not_a,
    {{ sql.double("baskets - consequent_count") }} AS not_b,
    {{ sql.double("baskets") }} AS n
  FROM {{ rules }}
), tails AS (
  SELECT
    counts.*,
    CASE WHEN ab * n > a * b THEN 1 ELSE -1 END AS direction,
    -- Terms fade within nine standard deviations, and no slower than the first step's ratio.
{% set bounds %}

      9 * sqrt(a * b * not_a * not_b / (n * n * n)) + 20,
      CASE WHEN ab * n > a * b THEN {{ least(["a", "b"]) }} - ab + 1 ELSE ab - {{ greatest([0, "a + b - n"]) }} END,
      CASE WHEN ab * n > a * b THEN 2 + 30 / ln((ab + 1) * (n - a - b + ab + 1) / {{ greatest(["(a - ab) * (b - ab)", 1]) }}) ELSE n END
    {%+ endset %}
    {{ least([bounds]) }} AS term_count,
    {% for margin in ["a", "not_a", "b", "not_b"] %}{{ excess(margin) }}
      {{ "+" if not loop.last else "-" }} {% endfor %}{{ excess("n") }} AS margins
  FROM counts
), steps AS (
  {{ sql.steps("tails", greatest(["ceil(term_count)", 1])) | indent(2) }}
), terms AS (
  -- Each term is a table with the same margins, whose cells are w, x, y and z.
  SELECT stepped.*, a - w AS x, b - w AS y, n - a - b + w AS z
  FROM (SELECT steps.*, CASE WHEN direction = 1 THEN ab + step ELSE ab - 1 - step END AS w FROM steps) AS stepped
)
SELECT
  support_count, antecedent_count, consequent_count, baskets,
{% set logarithm %}margins - (
      {{ cell("w", "a", "b") }}
      + {{ cell("x", "a", "not_b") }}
      + {{ cell("y", "not_a", "b") }}
      + {{ cell("z", "not_a", "not_b") }}
  ){% endset %}
  (1 - direction) / 2 + direction * sum(CASE WHEN term_count > 0 THEN {{ sql.exp(logarithm) }} ELSE 0 END) AS p_value
FROM terms
GROUP BY support_count, antecedent_count, consequent_count, baskets, direction
