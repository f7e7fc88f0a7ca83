sqlapriori:
  target: local
  outputs:
    local:
      type: duckdb
      path: {{ path }}
