-- The sets that beat chance however they are split in two, so that every member belongs.
-- The expected count is that of the split that explains a set best.
SELECT itemset, segment, max(support_count) AS support_count, max(expected_count) AS expected_count{{ ", max(buyers) AS customers" if source.customer }}
FROM {{ judged }} GROUP BY itemset, segment
HAVING min(beats_chance) = 1
