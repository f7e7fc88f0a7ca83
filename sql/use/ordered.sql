-- All rules or itemsets, in a fixed order.
SELECT * FROM {{ table }}
ORDER BY {{ "segment, " if by }}{{ "leverage DESC, confidence DESC, antecedent, consequent" if rules else "size, support_count DESC, items" }}
