-- The itemsets whose baskets must be found to weigh some rules, with the parents that they are found from.
{% set steps = range([longest - 1, 1] | max) %}
WITH short_sets AS (
  SELECT id, parent, item, size, support_count FROM {{ itemsets }} WHERE size BETWEEN {{ 1 if by_customer else 2 }} AND {{ longest }}
), wanted_0 AS (
{% for table in rules %}
  {{ "UNION ALL " if not loop.first }}SELECT antecedent AS id FROM {{ table }} UNION ALL SELECT consequent FROM {{ table }}{{ " UNION ALL SELECT itemset FROM %s" % table if by_customer }}
{% endfor %}
{% for step in steps[1:] %}
), wanted_{{ step }} AS (
  SELECT parent AS id FROM short_sets WHERE id IN (SELECT id FROM wanted_{{ step - 1 }})
{% endfor %}
)
SELECT * FROM short_sets WHERE id IN (SELECT * FROM ({% for step in steps %}{{ " UNION ALL " if step }}SELECT id FROM wanted_{{ step }}{% endfor %}) AS ids)
