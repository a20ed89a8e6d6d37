formats_sources += files(
  'read.c',
  'write.c',
)
