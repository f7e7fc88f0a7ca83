SELECT coalesce(max(cart), 0) FROM {{ carts }}
