{# The rows, with a column for each field of their record. #}
(
SELECT * EXCLUDE (sqlapriori_record), {% for key, name in fields %}nullif(sqlapriori_record ->> ('$.' || to_json({{ key }})), '') AS {{ name }}, {% endfor %}

FROM {{ rows }}
) AS source_rows
