-- In how many trials both of two methods hit.
SELECT a.method, b.method, count(*) FROM {{ hits }} AS a JOIN {{ hits }} AS b ON b.trial = a.trial GROUP BY a.method, b.method
