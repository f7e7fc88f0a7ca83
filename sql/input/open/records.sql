{# A row for each record of a list, as JSON. Text may quote as Python does, or be name:tea|qty:2;name:jam|qty:1. A row with none stays. #}
{% set list %}
{% if is_text %}
CAST(CASE
    WHEN json_valid({{ column }}) THEN {{ column }}
    WHEN regexp_matches({{ column }}, '^\w+:') THEN '[{' || regexp_replace(regexp_replace(regexp_replace(
      CAST(to_json({{ column }}) AS VARCHAR), '^"(\w+):', '"\1":"'), '\|(\w+):', '","\1":"', 'g'), '; ?(\w+):', '"},{"\1":"', 'g'
    ) || '}]'
    ELSE regexp_replace(regexp_replace({{ column }}, '"((?:[^"\\]|\\.)*)"|''([^'']*)''', '"\1\2"', 'g'), '(": )(None|nan)([,}])|(": )(True|False)([,}])', '\1\4"\5"\3\6', 'g')
  END AS JSON)
{% else %}
to_json({{ column }})
{% endif %}
{% endset %}
(
SELECT * EXCLUDE ({{ column }}), unnest(CASE WHEN len({{ column }}) > 0 THEN {{ column }} ELSE [NULL] END) AS sqlapriori_record
FROM (SELECT * REPLACE (json_extract({{ list | trim }}, '$[*]') AS {{ column }}){{ ", row_number() OVER () AS basket" if numbered }} FROM {{ rows }})
) AS source_rows
