formats_sources += files(
  'match.c',
  'read.c',
)
