{# A table as a union of ranges of its rows, each of which DuckDB gives to a thread. #}
({% for start in starts %}{{ " UNION ALL " if start }}FROM {{ table }} WHERE rowid >= {{ start }}{{ " AND rowid < %d" % loop.nextitem if not loop.last }}{% endfor %})
