-- A result table from another engine, in DuckDB. An engine without infinity has NULL for it.
CREATE OR REPLACE TEMP TABLE {{ table }} AS
SELECT *
{% if has.conviction is defined %}
  REPLACE (
    coalesce(conviction, {{ sql.infinity() }}) AS conviction,
{% if has.odds_ratio is defined %}
    CASE
      WHEN odds_ratio IS NULL AND round(support_count / support) > antecedent_count + consequent_count - support_count
      THEN {{ sql.infinity() }} ELSE odds_ratio
    END AS odds_ratio
{% endif %}
  )
{% endif %}
FROM (
  SELECT
{% for column, type in columns.items() %}
    CAST(unnest({{ column }}) AS {{ type }}) AS {{ column }},
{% endfor %}
  FROM read_json({{ path }}, format = 'newline_delimited', maximum_object_size = {{ longest + 1000000 }}, columns = {
{% for column, type in columns.items() %}
    {{ column }}: '{{ type.text.replace("BLOB", "VARCHAR") }}[]',
{% endfor %}
  })
)
