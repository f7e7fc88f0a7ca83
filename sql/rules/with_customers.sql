-- The rules with their customers{{ ", where they have enough" if least }}.
SELECT r.*, c.customers AS customers
FROM {{ rules }} AS r {{ sql.join }} {{ customers }} AS c ON c.itemset = r.itemset{{ " AND c.customers >= %d" % least if least }}
