-- Numbers the candidate pairs. None is pruned, as a pair's subsets are the two items that it was joined from.
SELECT (SELECT max(id) FROM {{ items }}) + {{ sql.row_number(["c.parent", "c.item"]) }} AS id, c.* FROM {{ joined }} AS c
