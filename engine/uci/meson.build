engine_sources += files(
  'count_query.c',
  'go.c',
  'hints_query.c',
  'json_queries.c',
  'queries.c',
  'uci.c',
)
