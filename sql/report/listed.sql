-- The first rows of an analysis, each with the number of all. Every segment gets its share.
{% macro as_lists(columns) %}
[{% for column, is_list in columns %}CAST({{ column if is_list else "[%s]" % column }} AS VARCHAR[]){{ ", " if not loop.last }}{% endfor %}]
{%- endmacro %}
{% set segment = "CAST(segment AS VARCHAR)" if has.segment is defined else "NULL::VARCHAR" %}
{% set values, names = [], [] %}
{% for side, label, is_list in sides %}
{% set _ = values.append((side, is_list)), names.append((label if label.text in has else side, is_list)) %}
{% endfor %}
SELECT count(*) OVER (), {{ segment }}, {{ as_lists(values) }}, {{ as_lists(names) }},
{% for name in figures %}
  {{ name if name.text == "change" else "CASE WHEN isfinite(%s::DOUBLE) THEN round(%s::DOUBLE, 4) END" % (name, name) }}{{ "," if not loop.last }}
{% endfor %}
FROM (SELECT *, row_number() OVER () AS position FROM ({{ rows }}))
{% if has.change is defined %}
WHERE change IS NOT NULL{{ " AND NOT CAST(follows_simpler AS BOOLEAN)" if has.follows_simpler is defined }}
{% endif %}
ORDER BY row_number() OVER (PARTITION BY {{ segment }} ORDER BY position), position
LIMIT {{ limit }}
