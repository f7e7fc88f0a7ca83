-- The trials in which each method found the hidden product.
SELECT g.method AS method, g.trial AS trial{{ ", t.is_new AS is_new" if purchases }} FROM {{ guesses }} AS g JOIN {{ trials }} AS t ON t.trial = g.trial AND t.hidden = g.word
