-- The rules with their p-values.
{% from "rules/macros.sql" import log_factorial with context %}
{% set with_p_values %}
SELECT r.*, p.p_value AS p_value
FROM {{ rules }} AS r
JOIN {{ p_values }} AS p
  ON p.support_count = r.support_count AND p.antecedent_count = r.antecedent_count
  AND p.consequent_count = r.consequent_count AND p.baskets = r.baskets
{% endset %}
{% if max_p_value %}
-- The search could have tested any split of any k of a segment's m items. Each size k gets
-- 1 / 2^(k-1) of the allowed error, shared evenly among its C(m, k) * (2^(k-1) - 1) tests.
WITH choices AS (
  SELECT s.segment AS segment, {{ sql.double("count(*)") }} AS m
  FROM {{ line_counts }} AS t
  JOIN {{ segments }} AS s ON t.item IS NOT NULL AND t.line_count > 0{{ " AND " ~ sql.same("s.segment_value", "t.segment_value") if source.segment }}
  GROUP BY s.segment
), tests AS (
  SELECT segment, size, exp(
      {{ log_factorial("m") }}
      - {{ log_factorial("k") }}
      - {{ log_factorial("(m - k)") }}
    ) * (power(2, k - 1) - 1) * power(2, k - 1) AS correction
  FROM (
    SELECT DISTINCT i.segment AS segment, i.size AS size, {{ sql.double("i.size") }} AS k, c.m AS m
    FROM {{ itemsets }} AS i
    JOIN choices AS c ON c.segment = i.segment
  ) AS sizes
), corrections AS (
  SELECT i.id AS itemset, t.correction AS correction
  FROM {{ itemsets }} AS i
  JOIN tests AS t ON t.segment = i.segment AND t.size = i.size
), tested AS (
  {{ with_p_values | trim | indent(2) }}
)
SELECT r.*
FROM tested AS r
JOIN corrections AS c ON c.itemset = r.itemset
WHERE r.p_value * c.correction <= {{ max_p_value }}
{% else %}
{{ with_p_values }}
{% endif %}
