-- A product on the lines that the product table lacks.
SELECT min({{ sql.text(pointer) }}) AS missing FROM {{ rows }} WHERE sqlapriori_key IS NULL
