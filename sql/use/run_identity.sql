-- What tells one run from another.
SELECT options, baskets, min_count, seconds FROM {{ run }}
