-- How many baskets the average bitmap ranges over.
SELECT {{ sql.double("count(*)") }} / nullif(count(DISTINCT scope), 0) FROM {{ scopes }}
