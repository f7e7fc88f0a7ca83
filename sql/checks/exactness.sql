-- A threshold cannot be decided exactly in 64-bit integers.
SELECT 'A threshold has too many digits for so many baskets on this engine. Round it.' AS problem
FROM {{ segments }} WHERE baskets > {{ most_baskets }}
