-- A number's least value, then for each quantile the first value that has its share of the rows below it.
SELECT
  min(amount) AS least_amount,
{% for n in range(1, count) %}
  coalesce(min(CASE WHEN below * {{ count }} >= total * {{ n }} THEN amount END), max(amount)) AS edge_{{ n }}{{ "," if not loop.last }}
{% endfor %}
FROM (
  SELECT amount, sum(uses) OVER (ORDER BY amount) - uses AS below, sum(uses) OVER () AS total
  FROM (
    SELECT amount, count(*) AS uses FROM (SELECT {{ value }} AS amount FROM {{ rows }}) AS amounts
    WHERE amount > -1e300 AND amount < 1e300
    GROUP BY amount
  ) AS counted
) AS ranked
