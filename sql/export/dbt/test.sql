-- No rule is in more baskets than one of its sides.
SELECT *
FROM {{ rules }}
WHERE support_count < 1 OR support_count > antecedent_count OR support_count > consequent_count
