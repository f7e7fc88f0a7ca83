-- The lists, the best sellers' first.
SELECT * FROM related ORDER BY {{ "segment, " if has.segment is defined }}popularity DESC, item, rank
