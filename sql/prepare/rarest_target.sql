-- The lines of the rarest value of the target that has enough of them to learn from.
SELECT min(t.line_count) FROM {{ line_counts }} AS t JOIN {{ named_items }} AS n ON n.item = t.item AND n.has_target = 1
WHERE t.line_count >= {{ least }}
