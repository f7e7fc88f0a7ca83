-- How many spellings change, how many of them differ in case, and one of those with what it becomes.
SELECT
  count(*) FILTER (spelling IS DISTINCT FROM shown),
  count(DISTINCT tidy) FILTER (tidy <> shown),
  min(tidy) FILTER (tidy <> shown),
  arg_min(shown, tidy) FILTER (tidy <> shown)
FROM {{ spellings }}
