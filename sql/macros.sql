{# What the mining templates share. #}

{# The item options that an itemset must meet are its `constraints`: a column each, 1 where it does. #}
{% macro is_wanted(row) %}
{% for name in constraints %}{{ " AND " if not loop.first }}{{ row }}.{{ name }} = 1{% endfor %}
{% endmacro %}
{# Those columns, each after a comma, for an itemset with the items of one or two rows. #}
{% macro constraints_of(a, b=none) %}
{% for name in constraints %}, {{ sql.greatest([a ~ "." ~ name, b ~ "." ~ name]) if b else a ~ "." ~ name }} AS {{ name }}{% endfor %}
{% endmacro %}
{# The bitmap plans keep each itemset's rarest item at hand. #}
{% macro anchor_as(value) %}{{ ", %s AS anchor" % value if anchors }}{% endmacro %}
{# All the columns of an itemset but its count. #}
{% macro itemset_of(row) %}
{{ row }}.id AS id, {{ row }}.segment AS segment, {{ row }}.parent AS parent, {{ row }}.item AS item{{ anchor_as(row ~ ".anchor") }}{{ constraints_of(row) }}
{%- endmacro %}

{# Some columns of a row under their own names, as ClickHouse needs after a join. #}
{% macro columns_of(row, columns, names=true) %}
{% for column in columns %}{{ row }}.{{ column }}{{ " AS %s" % column if names }}{{ ", " if not loop.last }}{% endfor %}
{% endmacro %}
{% macro same_basket(a, b) %}
{% for column in basket_id %}{{ " AND " if not loop.first }}{{ a }}.{{ column }} = {{ b }}.{{ column }}{% endfor %}
{% endmacro %}
{# Continues a join's condition, between rows that hold the source's own value for their segment. #}
{% macro and_same_segment(a, b) %}
{{ " AND " ~ sql.same(a ~ ".segment_value", b ~ ".segment_value") if source.segment }}
{%- endmacro %}

{# Baskets of nearly the same size are one class: sizes 1 to 7 have one each, then each doubling has four.
   Records all have one value in each column, so their size tells nothing. #}
{% macro size_class(size) %}
{{ 0 if records else sql.int("floor(5.770780164e0 * ln(%s))" % sql.double(sql.greatest([size, 1]))) }}
{%- endmacro %}
