-- The rules that have changed if all baskets are taken to be alike. Only these need a closer look.
SELECT * FROM {{ tested }} WHERE surprise >= bar
