-- The {{ "findings that beat chance" if findings else "rules that claim an association" }}, numbered.
SELECT row_number() OVER (ORDER BY support_count) AS rule, {{ "segment, " if source.segment }}antecedent, consequent FROM {{ rules }}
WHERE lift > 1{{ " AND NOT could_be_chance" if findings }}
