{# As wide.sql, the way DuckDB is fastest: each row's cells become a list. #}
{% from "input/macros.sql" import cell_item %}
{% set all_cells %}
[
{% for column in columns %}
    {{ cell_item(column, onehot, categorical, same_kind, absent, words_for_no) }}{{ "," if not loop.last }}
{% endfor %}
  ]
{%- endset %}
{% set items = "[cell FOR cell IN %s IF cell IS NOT NULL]" % all_cells if onehot else all_cells %}
{% include "input/unnested.sql" %}
