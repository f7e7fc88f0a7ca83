-- A year of orders. An order holds products by their popularity, and most of an occasion's products
-- if it is for that occasion. Each store favours other occasions.
{# A number from 0 to 1 that depends only on its keys, on every DuckDB version. #}
{% macro chance(keys) %}(md5_number_lower(concat_ws('|', {{ keys }})) % 10000 / 10000){% endmacro %}
WITH orders AS (
  SELECT
    100001 + n AS order_id,
    DATE '2026-01-01' + CAST(n * 365 // 20000 AS INTEGER) AS order_date,
    ['Harbour', 'High Street', 'High Street', 'Station'][1 + CAST(floor(4 * {{ chance("n, 'store'") }}) AS INTEGER)] AS store,
    0.2 + 1.3 * {{ chance("n, 'size'") }} AS appetite
  FROM range(20000) AS numbers(n)
), occasions AS (
  SELECT order_id, occasion, true AS planned
  FROM orders, (SELECT DISTINCT occasion FROM {{ products }} WHERE occasion IS NOT NULL)
  WHERE {{ chance("order_id, occasion, 'plan'") }} < 0.02 + 0.07 * {{ chance("store, occasion") }}
), lines AS (
  SELECT order_id, order_date, store, product, price,
    1 + CAST(floor(3 * pow({{ chance("order_id, product, 'quantity'") }}, 5)) AS INTEGER) AS quantity
  FROM orders
  CROSS JOIN {{ products }}
  LEFT JOIN occasions USING (order_id, occasion)
  WHERE {{ chance("order_id, product") }} < CASE WHEN planned THEN 0.72 ELSE appetite * popularity / 100 END
)
SELECT order_id, order_date, store, product, quantity, price, CAST(quantity * price AS DECIMAL(8, 2)) AS amount
FROM lines
ORDER BY order_id, product
