-- The baskets that hold each item of the itemsets to be weighed.
{# MySQL would work out a bare UNION again for each row. #}
SELECT * FROM {{ basket_items }}
WHERE item IN (SELECT * FROM (SELECT item FROM {{ itemsets }}{{ " WHERE size > 1" if not by_customer }} UNION ALL SELECT parent FROM {{ itemsets }} WHERE size = 2) AS ids)
