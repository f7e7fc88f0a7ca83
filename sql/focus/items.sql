-- The items to count again over all baskets.
SELECT * FROM {{ items }} WHERE id IN (SELECT item FROM {{ frequent }})
