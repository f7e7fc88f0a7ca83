{# Items such as "2 x tea", as an item and a quantity. #}
(
SELECT
  * REPLACE (nullif(trim(regexp_replace(trim({{ item }}), {{ mark }}, '')), '') AS {{ item }}),
  TRY_CAST(replace(regexp_extract(regexp_extract(trim({{ item }}), {{ mark }}), '-?\d+([.,]\d+)?'), ',', '.') AS DOUBLE) AS sqlapriori_quantity
FROM {{ rows }}
) AS source_rows
