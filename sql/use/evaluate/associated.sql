-- The rules that claim an association.
SELECT row_number() OVER () AS rule, {{ "segment, " if source.segment }}antecedent, consequent FROM {{ rules }} WHERE lift > 1
