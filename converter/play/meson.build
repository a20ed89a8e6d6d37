converter_sources += files(
  'play.c',
  'selection.c',
)
