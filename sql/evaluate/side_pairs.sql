-- The ids of each finding's two sides.
SELECT -antecedent AS antecedent, -consequent AS consequent FROM {{ links }}
