-- What each method suggests in each trial.
{% from "macros.sql" import and_same_segment, same_basket with context %}
WITH by_rules AS (
  SELECT t.trial AS trial, {{ sql.text(sql.first_of("r.consequent")) }} AS word, s.{{ sql.identifier("rank") }} AS place
  FROM {{ suggestions }} AS s {{ sql.join }} {{ rules }} AS r ON r.rule = s.rule
  {{ sql.join }} {{ trials }} AS t ON {{ same_basket("t", "s") }}{{ and_same_segment("t", "s") }}
), not_in_cart AS (
  SELECT t.trial AS trial, p.word AS word, row_number() OVER (PARTITION BY t.trial ORDER BY p.place) AS place
  FROM ({{ sql.steps(trials, "shown + %d" % limit) }}) AS t {{ sql.join }} {{ popular }} AS p ON p.place = t.step + 1{{ and_same_segment("p", "t") }}
  {{ sql.anti_join("%s AS c" % carts, "c.trial = t.trial AND c.word = p.word") }}
), by_popularity AS (
  SELECT * FROM not_in_cart WHERE place <= {{ limit }}
), in_turn AS (
  SELECT trial, word, row_number() OVER (PARTITION BY trial ORDER BY min(place)) AS guess
  FROM (SELECT trial, word, place FROM by_rules UNION ALL SELECT trial, word, {{ limit }} + place FROM by_popularity) AS offers GROUP BY trial, word
)
SELECT 'rules' AS method, trial, word FROM by_rules
UNION ALL SELECT 'popular', trial, word FROM by_popularity
UNION ALL SELECT 'rules, then popular', trial, word FROM in_turn WHERE guess <= {{ limit }}
{% for method, best in by_lists.items() %}
UNION ALL
SELECT {{ method }}, t.trial, {{ sql.text("p.item") }}
FROM {{ best }} AS b {{ sql.join }} {{ numbered }} AS c ON c.cart = b.cart {{ sql.join }} {{ catalogue }} AS p ON p.id = b.id
{{ sql.join }} {{ trials }} AS t ON {{ same_basket("t", "c") }}{{ and_same_segment("t", "c") }}
{% endfor %}
