-- How many of each customer's baskets hold each itemset. NULL gathers the baskets without a customer.
SELECT itemset, customer, {{ sql.bigint("sum(n)") }} AS n FROM {{ holders }} GROUP BY itemset, customer
