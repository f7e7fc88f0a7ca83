-- How many baskets were mined.
SELECT baskets FROM {{ run }}
