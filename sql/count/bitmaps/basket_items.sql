{# Each basket's items, a row each. #}
{{ sql.spread_ids(baskets, carried, "item") }}
