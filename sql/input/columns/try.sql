-- Fails if the expression makes no sense for the columns as they are.
DESCRIBE SELECT {{ expression }} FROM {{ rows }}
