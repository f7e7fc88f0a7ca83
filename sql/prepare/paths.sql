-- Each item with its categories: more than once, if its lines disagree.
SELECT DISTINCT item{% for level in range(source.categories | length) %}, category_{{ loop.index }}{% endfor %} FROM {{ lines }} WHERE item IS NOT NULL
