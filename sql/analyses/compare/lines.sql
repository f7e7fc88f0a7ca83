-- The lines of {{ "the rest" if is_rest else "group %d" % number }}.
SELECT * FROM {{ lines }} WHERE {{ "meets_1 = 0" if is_rest else "meets_%d = 1" % number }}
