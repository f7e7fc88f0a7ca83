-- Some rules, numbered in the order that they come in.
SELECT row_number() OVER () AS rule, * FROM ({{ rules }})
