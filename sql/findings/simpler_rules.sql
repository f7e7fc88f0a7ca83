{# Each of the simpler rules once. #}
SELECT DISTINCT antecedent, consequent FROM {{ simpler }}
