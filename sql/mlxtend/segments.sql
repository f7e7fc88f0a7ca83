{# A frame of itemsets is one segment. #}
SELECT 1 AS segment, {{ baskets }} AS baskets
