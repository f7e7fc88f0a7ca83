-- One row for each method, each with the figures of the whole evaluation too. The interval is Wilson's, at 95%.
{% set middle = "(hits + 1.96 ^ 2 / 2)" %}
{% set margin = "1.96 * sqrt(hits * (1 - hits / %d) + 1.96 ^ 2 / 4)" % trials %}
SELECT
  method, {{ limit }} AS k, {{ trials }} AS trials, hits, hits / {{ trials }} AS hit_rate,
  least(hit_rate, greatest(0, ({{ middle }} - {{ margin }}) / ({{ trials }} + 1.96 ^ 2))) AS hit_rate_low,
  greatest(hit_rate, least(1, ({{ middle }} + {{ margin }}) / ({{ trials }} + 1.96 ^ 2))) AS hit_rate_high,
{% if by_customer %}
  new_trials, new_hits, new_hits / nullif(new_trials, 0) AS new_hit_rate,
{% endif %}
  served / {{ trials }} AS coverage, coalesce(offered / nullif(products, 0), 0) AS item_coverage,
  (SELECT baskets FROM run) AS training_baskets, held_up.*
{%- for name, count in counts.items() %}, {{ count }} AS {{ name }}{% endfor %}

FROM outcomes CROSS JOIN held_up ORDER BY listed
