converter_sources += files(
  'play.c',
  'programs.c',
  'selection.c',
  'window.c',
)
