-- Keep: the itemsets of size {{ size }} that are in enough baskets.
SELECT c.* FROM {{ counted }} AS c JOIN {{ segments }} AS s ON s.segment = c.segment AND c.support_count >= s.min_count{{ " AND s.is_cut = 0" if may_be_cut }}
