engine_sources += files(
  'advice.c',
  'hints.c',
  'session.c',
  'terminal.c',
)
