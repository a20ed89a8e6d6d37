engine_sources += files(
  'hints.c',
  'session.c',
  'terminal.c',
)
