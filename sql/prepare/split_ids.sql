-- How many basket ids are in more than one segment.
SELECT count(*) AS split_ids
FROM (
  SELECT {{ basket_id | join(", ") }}
  FROM (
    SELECT DISTINCT {{ basket_key | join(", ") }} FROM {{ lines }}
    WHERE {{ has_basket }}
{% if basket_id | length == 1 %}
      -- Most often none is, which is quicker to see.
      AND (SELECT count(DISTINCT basket_1) FROM {{ lines }}) < (SELECT sum(baskets) FROM {{ segments }})
{% endif %}
  ) AS baskets
  GROUP BY {{ basket_id | join(", ") }}
  HAVING count(*) > 1
) AS ids
