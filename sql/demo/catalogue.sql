-- The product table as the shop would keep it.
SELECT product, category, department, price FROM {{ products }} ORDER BY product
