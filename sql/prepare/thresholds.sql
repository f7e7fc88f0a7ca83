-- Each segment's baskets and threshold.
SELECT baskets, min_count FROM {{ segments }}
