-- A line of this part.
SELECT 1 FROM {{ rows }} WHERE sqlapriori_basket IS NOT NULL LIMIT 1
