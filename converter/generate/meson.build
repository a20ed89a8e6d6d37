converter_sources += files(
  'attempts.c',
  'generate.c',
  'reachable.c',
  'request.c',
)
