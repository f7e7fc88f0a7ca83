-- How many lists begin on each basis.
SELECT basis, count(*) FROM related WHERE rank = 1 GROUP BY basis
