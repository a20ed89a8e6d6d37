formats_sources += files(
  'load.c', 'match.c',
  'read.c',
)
