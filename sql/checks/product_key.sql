-- A key is on more than one row of the product table.
SELECT {{ sql.concat(["repeated", "' is on several rows of the product table. Remove the repeats, or change --items-key.'"]) }} AS problem
FROM (SELECT {{ sql.text("product_key") }} AS repeated FROM (SELECT {{ key }} AS product_key FROM {{ products }}) AS listed WHERE product_key IS NOT NULL) AS product_keys
GROUP BY repeated HAVING count(*) > 1
