-- Each item's narrowest category. Where its lines disagree, the first by name.
SELECT item, min(category_1) AS category FROM {{ lines }} WHERE item IS NOT NULL GROUP BY item
