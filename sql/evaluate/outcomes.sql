-- One row for each method, with what it found and offered.
SELECT m.method AS method, m.listed AS listed, coalesce(h.hits, 0) AS hits, coalesce(g.served, 0) AS served, coalesce(g.offered, 0) AS offered,
  (SELECT count(DISTINCT word) FROM {{ popular }}) AS products
{% if purchases %}
  , {{ sql.bigint("coalesce(h.new_hits, 0)") }} AS new_hits, (SELECT count(*) FROM {{ trials }} WHERE is_new = 1) AS new_trials
{% endif %}
FROM ({% for method in methods %}{{ " UNION ALL " if not loop.first }}SELECT {{ method }} AS method, {{ loop.index }} AS listed{% endfor %}) AS m
LEFT JOIN (SELECT method, count(*) AS hits{{ ", sum(is_new) AS new_hits" if purchases }} FROM {{ hits }} GROUP BY method) AS h ON h.method = m.method
LEFT JOIN (SELECT method, count(DISTINCT trial) AS served, count(DISTINCT word) AS offered FROM {{ guesses }} GROUP BY method) AS g ON g.method = m.method
