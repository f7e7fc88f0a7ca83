-- A key that is on more than one row of the product table.
SELECT {{ key }} FROM {{ products }} WHERE {{ key }} IS NOT NULL GROUP BY {{ key }} HAVING count(*) > 1 ORDER BY 1 LIMIT 1
