{# An itemset of one item holds just that item. #}
SELECT id AS itemset, id AS item FROM {{ items }}
