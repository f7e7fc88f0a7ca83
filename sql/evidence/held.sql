-- The baskets that hold each item of the itemsets to be weighed.
SELECT * FROM {{ basket_items }}
WHERE item IN (SELECT item FROM {{ itemsets }}{{ " WHERE size > 1" if not by_customer }} UNION ALL SELECT parent FROM {{ itemsets }} WHERE size = 2)
