{% macro column(name, description, tests="not_null") %}
      - name: {{ name }}
        description: {{ description }}
{% if tests %}
        data_tests: [{{ tests }}]
{% endif %}
{% endmacro %}
{% set by = "segments" in stores %}
version: 2
{% if sources %}

sources:
{% for option, path in sources.items() %}
  - name: {{ name }}_{{ option }}
{% if path[2:] %}
    database: {{ path[-3] }}
{% endif %}
    schema: {{ path[-2] if path[1:] else '"{{ target.schema }}"' }}
    tables:
      - name: {{ option }}
        identifier: {{ path[-1] }}
        description: {{ "The rows to mine." if option.text == "table" else "The products." }}
{% endfor %}
{% endif %}

models:
{% if "run" in stores %}
  - name: {{ prefix }}_rules
    description: Association rules. Baskets that hold the antecedent tend to hold the consequent.
    columns:
{{ column("antecedent", "The items on the left, sorted.") -}}
{{ column("consequent", "The items on the right, sorted.") -}}
{{ column("support_count", "The baskets that hold both sides.") -}}
{{ column("antecedent_count", "The baskets that hold the left side.") -}}
{{ column("consequent_count", "The baskets that hold the right side.") -}}
{{ column("support", "The share of all baskets that hold both sides.") -}}
{{ column("confidence", "Of the baskets with the left side, the share that hold the right.") -}}
{{ column("lift", "The confidence, divided by the right side's share of all baskets.") -}}
{{ column("leverage", "The support, less what independent sides would have.") -}}
{{ column("conviction", "How many times more often independent sides would break the rule.") }}
  - name: {{ prefix }}_itemsets
    description: The sets of items that are in enough baskets.
    columns:
{{ column("items", "The items, sorted.") -}}
{{ column("size", "How many items there are.") -}}
{{ column("support_count", "The baskets that hold them all.") -}}
{{ column("support", "That count as a share of all baskets.") }}
  - name: {{ prefix }}_levels
    description: How many itemsets of each size were joined, pruned, counted and kept.
    columns:
{{ column("size", "The number of items.", "not_null" if by else "not_null, unique") }}
{% if by %}
  - name: {{ prefix }}_segments
    description: Each segment's baskets and threshold.
    columns:
{{ column("segment", "The value that the segment's baskets share.", "unique") }}
{% endif %}
  - name: {{ prefix }}_run
    description: One row with the run's baskets, threshold and options.
    columns:
{{ column("format_version", "The version of these tables' format.", "not_null, unique") }}
{% else %}
{% for kind in stores %}
  - name: {{ prefix }}_{{ kind }}
    description: A result of sqlapriori.
{% endfor %}
{% endif %}
{% for name, description in stages.items() %}
  - name: {{ name }}
    description: {{ description }}
{% endfor %}
