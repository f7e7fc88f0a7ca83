{# Each line twice, the second time to stand for its value of the target. #}
(SELECT * FROM {{ rows }} CROSS JOIN (SELECT 0 AS sqlapriori_is_target UNION ALL SELECT 1) AS copies) AS source_rows
