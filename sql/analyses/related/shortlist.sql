-- For each product, the {{ most }} others that it meets most beyond a rough expectation, less one basket for luck.
-- `strength` is about the share of its baskets that gain the other, shrunk where it has few.
{% from "analyses/related/macros.sql" import units %}
WITH both_ways AS (
  SELECT {{ sql.int("parent") }} AS antecedent, item AS consequent, support_count FROM {{ pairs }} WHERE support_count > 1
  UNION ALL SELECT item, {{ sql.int("parent") }}, support_count FROM {{ pairs }} WHERE support_count > 1
), gains AS (
  SELECT p.antecedent AS antecedent, p.consequent AS consequent, p.support_count AS support_count, b.place AS place, b.novelty AS novelty,
    p.support_count - 1 - a.meetings * b.meeting_share AS gain,
    (p.support_count - 1 - 0.75e0 * a.meetings * b.meeting_share) / (a.ordinary_baskets + 10) AS strength
  FROM both_ways AS p {{ sql.join }} {{ products }} AS a ON a.id = p.antecedent {{ sql.join }} {{ products }} AS b ON b.id = p.consequent
)
SELECT antecedent, consequent, support_count, strength, novelty
FROM (
  SELECT gains.*, row_number() OVER (PARTITION BY antecedent ORDER BY {{ units("gain * novelty") }} DESC, place) AS gain_rank FROM gains WHERE gain > 1e-9
) AS ranked WHERE gain_rank <= {{ most }} ORDER BY antecedent
