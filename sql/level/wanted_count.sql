-- How many itemsets hold the required items.
SELECT count(*) FROM {{ itemsets }} WHERE marks = {{ required }}
