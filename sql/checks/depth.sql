-- An itemset longer than a script's last level could be frequent: a cut-off answer must not pass for whole.
SELECT 'Itemsets of more than {{ depth }} items may exist. Export again with --max-length or a higher support.' AS problem
FROM {{ frequent }} GROUP BY parent HAVING count(*) > 1
