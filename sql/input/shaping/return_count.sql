-- How many lines were left out as returns.
SELECT sum(sqlapriori_lines) AS line_count FROM {{ returns }}
