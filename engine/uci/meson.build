engine_sources += files(
  'go.c',
  'hints_query.c',
  'queries.c',
  'uci.c',
)
