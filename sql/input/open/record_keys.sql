-- The fields that the records have.
SELECT DISTINCT unnest(keys) AS key FROM (SELECT DISTINCT json_keys(sqlapriori_record) AS keys FROM {{ rows }}) ORDER BY key
