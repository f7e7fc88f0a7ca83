-- How many numbers the spans take.
SELECT coalesce(max(shift + last_partner + 1), 1) FROM {{ spans }}
