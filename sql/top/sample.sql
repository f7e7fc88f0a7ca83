-- The lines of one basket in every {{ step }}, the same ones each time.
SELECT * FROM {{ lines }} WHERE {{ sql.mod(sql.hash(basket_id), step) }} = 0
