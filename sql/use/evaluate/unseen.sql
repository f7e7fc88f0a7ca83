-- The lines of the held-out baskets.
SELECT * FROM {{ lines }} SEMI JOIN {{ held_out }} USING ({{ basket_id | join(", ") }})
