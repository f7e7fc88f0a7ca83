-- The substitutes, by the meetings that they lack.
SELECT * FROM substitutes ORDER BY round(expected_count - support_count, 6) DESC, item, other{{ ", segment" if has.segment is defined }}
