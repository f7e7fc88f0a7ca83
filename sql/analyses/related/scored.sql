-- The links with their scores. Products that come together say the same thing, so a link from a to b gives up the part
-- that a's close companions would add for b as well: one multiplicative step of a regression of b on the cart.
{% from "analyses/related/macros.sql" import rounded %}
SELECT l.antecedent AS id, l.consequent AS other, l.support_count AS support_count, l.expected_count AS expected_count,
  {{ rounded("l.novelty * power(l.strength * l.strength / (l.strength + coalesce(c.echo, 0)), 1.25e0)") }} AS score
FROM {{ links }} AS l LEFT JOIN (
  SELECT a.antecedent AS antecedent, b.consequent AS consequent, sum(a.strength * b.strength) AS echo
  FROM {{ links }} AS a {{ sql.join }} {{ links }} AS b ON b.antecedent = a.consequent
  {{ sql.join }} {{ links }} AS direct ON direct.antecedent = a.antecedent AND direct.consequent = b.consequent
  WHERE a.strength > 0.05e0 GROUP BY a.antecedent, b.consequent
) AS c ON c.antecedent = l.antecedent AND c.consequent = l.consequent
