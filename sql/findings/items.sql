{# The items of the rules to check. #}
SELECT item FROM {{ subsets }} WHERE itemset IN (SELECT itemset FROM {{ shortlist }})
