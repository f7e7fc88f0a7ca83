-- How many nodes a basket of a batch reaches, on average.
{% include "use/match/walk.sql" %}

SELECT count(*) / greatest(count(DISTINCT basket), 1) FROM walk
