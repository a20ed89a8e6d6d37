engine_sources += files(
  'go.c',
  'queries.c',
  'uci.c',
)
