-- The {{ "ordinary baskets, in which links are looked for" if ordinary else "huge baskets, whose pairs are too many to list" }}.
SELECT * FROM {{ baskets }} WHERE size {{ "<=" if ordinary else ">" }} (SELECT most FROM {{ ordinary_size }})
