-- The items of the huge baskets.
{{ sql.spread_ids(baskets, basket_id, "item") }}
