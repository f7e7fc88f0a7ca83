SELECT coalesce(max(place), 1) FROM {{ members }}
