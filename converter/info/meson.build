converter_sources += files(
  'digest.c',
  'info.c',
)
