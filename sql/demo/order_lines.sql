-- A year of orders. An order holds products by their popularity and its own size, and most of an
-- occasion's products if it is for that occasion. Each store favours other occasions. Few buy both
-- kinds of milk, one canteen sends the same order twice a day, and some goods are taken back.
{# A number from 0 to 1 that depends only on its keys, on every DuckDB version. #}
{% macro chance(keys) %}(md5_number_lower(concat_ws('|', {{ keys }})) % 10000 / 10000){% endmacro %}
WITH orders AS (
  SELECT
    100001 + n AS order_id,
    DATE '2026-01-01' + CAST(n * 365 // 20000 AS INTEGER) AS order_date,
    n % 27 = 0 AS is_canteen,
    CASE
      WHEN is_canteen THEN 1
      WHEN {{ chance("n, 'guest'") }} > 0.1 THEN 2 + CAST(floor(4000 * pow({{ chance("n, 'customer'") }}, 1.5)) AS INTEGER)
    END AS customer_id,
    ['Harbour', 'High Street', 'High Street', 'Station'][CASE WHEN is_canteen THEN 4 ELSE 1 + CAST(floor(4 * {{ chance("n, 'store'") }}) AS INTEGER) END] AS store,
    0.3 + 3.6 * pow({{ chance("n, 'size'") }}, 6) AS appetite
  FROM range(20000) AS numbers(n)
), occasions AS (
  SELECT order_id, occasion, true AS planned
  FROM orders, (SELECT DISTINCT occasion FROM {{ products }} WHERE occasion IS NOT NULL)
  WHERE {{ chance("order_id, occasion, 'plan'") }} < (0.02 + 0.07 * {{ chance("store, occasion") }}) * (0.6 + appetite / 2)
), wanted AS (
  SELECT order_id, order_date, customer_id, store, product, price,
    1 + CAST(floor(3 * pow({{ chance("order_id, product, 'quantity'") }}, 5)) AS INTEGER) AS quantity
  FROM orders
  CROSS JOIN {{ products }}
  LEFT JOIN occasions USING (order_id, occasion)
  WHERE CASE
    WHEN is_canteen THEN product IN ('tuna', 'lettuce')
    ELSE {{ chance("order_id, product") }} < CASE WHEN planned THEN 0.72 ELSE appetite * popularity / 100 END
  END
), bought AS (
  SELECT * FROM wanted
  WHERE product <> 'whole milk' OR {{ chance("order_id, 'both'") }} < 0.15
    OR order_id NOT IN (SELECT order_id FROM wanted WHERE product = 'oat milk')
), lines AS (
  SELECT * FROM bought
  UNION ALL
  SELECT * REPLACE (-quantity AS quantity) FROM bought WHERE {{ chance("order_id, product, 'returned'") }} < 0.01
)
SELECT order_id, order_date, customer_id, store, product, quantity, price, CAST(quantity * price AS DECIMAL(8, 2)) AS amount
FROM lines
ORDER BY order_id, product, quantity DESC
