-- Those pairs as rules, where they meet clearly less often than their bound.
{% if records %}
-- Two values of one column never meet, so pairs that never do are passed over.
{% endif %}
{% set pair = sql.bigint("anchor") ~ " * 4294967296 + partner" %}
{% set met = "coalesce(m.n, 0)" %}
WITH anchored AS (
  SELECT * FROM ({{ sql.spread_ids(baskets, ["items"], "anchor") }}) AS held WHERE anchor IN (SELECT anchor FROM {{ candidates }})
), meetings AS (
  SELECT {{ pair }} AS pair, count(*) AS n
  FROM ({{ sql.spread_ids("anchored", ["anchor"], "partner") }}) AS paired
  WHERE partner < anchor AND partner <= (SELECT max(partner) FROM {{ candidates }}) AND {{ pair }} IN (SELECT {{ pair }} FROM {{ candidates }})
  GROUP BY 1
)
SELECT (SELECT max(id) FROM {{ items }}) + {{ sql.row_number(["anchor", "partner"]) }} AS itemset, {{ sql.bigint("c.anchor") }} AS antecedent, c.partner AS consequent,
  c.segment AS segment, {{ sql.bigint(met) }} AS support_count, c.antecedent_count AS antecedent_count
FROM {{ candidates }} AS c LEFT JOIN meetings AS m ON m.pair = {{ pair }}
WHERE {{ met }} + 2.5e0 * sqrt(c.bound * {{ sql.greatest([0, "1 - c.bound / c.antecedent_count"]) }}) < c.bound{{ " AND m.n > 0" if records }}
