-- How the item that an option names is shown: the one so spelled, else the only one alike.
{% from "input/macros.sql" import caseless, tidied %}
SELECT shown FROM {{ spellings }} WHERE {{ caseless("tidy") }} = {{ caseless(name) }}
QUALIFY tidy = {{ tidied(name) }} OR count(DISTINCT shown) OVER () = 1
LIMIT 1
