-- The lines of one basket in every {{ step }}, the same ones each time{{ ", but of no huge one" if sizes }}.
{% from "macros.sql" import same_basket with context %}
SELECT * FROM {{ lines }} AS l WHERE {{ sql.mod(sql.hash(basket_id), step) }} = 0
{% if sizes %}
  AND NOT EXISTS (SELECT 1 FROM {{ sizes }} AS z WHERE z.line_count >= {{ huge }} AND {{ same_basket("z", "l") }})
{% endif %}
