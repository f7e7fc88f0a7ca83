-- Those pairs as rules, where they meet clearly less often than their bound.
{% if records %}
-- Two values of one column never meet, so pairs that never do are passed over.
{% endif %}
{% set met = "coalesce(m.n, 0)" ~ (" + " ~ sql.popcount(sql.bit_and("a.huge_bits", "b.huge_bits")) if set_aside else "") %}
SELECT (SELECT max(id) FROM {{ items }}) + {{ sql.row_number(["c.anchor", "c.partner"]) }} AS itemset, {{ sql.bigint("c.anchor") }} AS antecedent, c.partner AS consequent,
  c.segment AS segment, {{ sql.bigint(met) }} AS support_count, c.antecedent_count AS antecedent_count
FROM {{ candidates }} AS c JOIN {{ spans }} AS s ON s.anchor = c.anchor LEFT JOIN {{ meetings }} AS m ON m.cell = s.shift + c.partner
{% if set_aside %}
JOIN {{ items }} AS a ON a.id = c.anchor JOIN {{ items }} AS b ON b.id = c.partner
{% endif %}
WHERE {{ met }} + 3 * sqrt(c.bound * {{ sql.greatest([0, "1 - c.bound / c.antecedent_count"]) }}) < c.bound{{ " AND m.n > 0" if records }}
