{# The name of the range that a number is in. #}
CASE{% for edge in edges %} WHEN {{ value }} < {{ edge }} THEN {{ names[loop.index0] }}{% endfor %} WHEN {{ value }} >= {{ edges[-1] }} THEN {{ names[-1] }} END
