-- The same orders as a web shop would export them: an order's own fields are on its first line only.
COPY (
  SELECT
    '#' || order_id AS "Name",
    CASE WHEN is_first THEN customer_id END AS "Customer ID",
    CASE WHEN is_first THEN strftime(order_date, '%d/%m/%Y') END AS "Order date",
    CASE WHEN is_first THEN store END AS "Location",
    quantity AS "Lineitem quantity",
    product AS "Lineitem name",
    price AS "Lineitem price"
  FROM (SELECT *, row_number() OVER (PARTITION BY order_id ORDER BY product, quantity DESC) = 1 AS is_first FROM {{ lines }})
  ORDER BY order_id, product, quantity DESC
) TO {{ path }} (FORMAT csv)
