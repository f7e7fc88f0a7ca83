{# As wide.sql, the way DuckDB is fastest: each row's cells become a list. #}
{% set all_cells = "[\n    %s\n  ]" % cells | join(",\n    ") %}
{% set items = "[cell FOR cell IN %s IF cell IS NOT NULL]" % all_cells if sparse else all_cells %}
{% include "input/lines/unnested.sql" %}
