-- The bundles, by the money or else the items that they sell beyond the expected count.
SELECT * FROM bundles
ORDER BY round({{ "extra_value" if has.extra_value is defined else "len(items) * (support_count - expected_count)" }}, 6) DESC, items{{ ", segment" if has.segment is defined }}
