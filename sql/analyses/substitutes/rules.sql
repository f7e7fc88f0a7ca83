{# The pairs, to be weighed anew. #}
SELECT itemset, antecedent, consequent, segment, support_count, antecedent_count FROM {{ pairs }}
