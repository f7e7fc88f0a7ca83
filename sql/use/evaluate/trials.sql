-- Each held-out basket of two or more products, with the one that is hidden.
{% from "use/evaluate/macros.sql" import lot %}
SELECT
  {{ basket_key | join(", ") }},
  count(*) - 1 AS shown,
  arg_min(item, {{ lot(seed, basket_id + ["item"]) }}) AS hidden
FROM {{ products }}
GROUP BY ALL
HAVING count(*) > 1
