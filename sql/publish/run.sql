-- The record of this run.
SELECT {{ format_version }} AS format_version, {{ sql.bigint("sum(s.baskets)") }} AS baskets, min(s.min_count) AS min_count,
  {{ sql.bigint("(SELECT sum(row_count - line_count) FROM %s)" % line_counts) }} AS skipped_rows,
  {{ sql.bigint("(SELECT baskets FROM %s)" % unfiltered if unfiltered else "NULL") }} AS baskets_before_where, {{ sql.bigint("(SELECT split_ids FROM %s)" % split if split else 0) }} AS split_ids,
{% if max_length %}
{# Two of the longest itemsets with one parent could have been joined into a longer one. #}
  (SELECT count(*) > count(DISTINCT parent) FROM {{ itemsets }} WHERE size = {{ max_length }}) AS cut_by_max_length,
{% else %}
  1 = 0 AS cut_by_max_length,
{% endif %}
  1 = {{ 1 if has_findings else 0 }} AS has_findings, {{ options }} AS options,
  {{ notes }} AS notes, {{ version }} AS version, {{ sql.now() }} AS created_at, {{ sql.double("NULL" if seconds is none else seconds) }} AS seconds
FROM {{ segments }} AS s
