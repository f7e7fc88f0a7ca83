name: sqlapriori
profile: sqlapriori
flags:
  send_anonymous_usage_stats: false
