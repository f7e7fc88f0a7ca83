-- A line that is left to mine.
SELECT 1 FROM {{ rows }} WHERE sqlapriori_training_id IS NOT NULL LIMIT 1
