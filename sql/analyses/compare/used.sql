-- The line counts of the items that are in a frequent itemset of either group, with another item.
{% from "macros.sql" import and_same_segment with context %}
{% set key = "segment_value, item" if source.segment else "item" %}
SELECT t.* FROM {{ line_counts }} AS t JOIN (
  SELECT DISTINCT {{ key }} FROM (
{% for each in found %}
    {{ "UNION ALL " if not loop.first }}SELECT {{ key }} FROM {{ each.items }} WHERE id IN (SELECT item FROM {{ each.subsets }} WHERE subset >= 0)
{% endfor %}
  ) AS either
) AS u ON u.item = t.item{{ and_same_segment("u", "t") }}
