converter_sources += files(
  'browser.c',
  'play.c',
  'programs.c',
  'selection.c',
  'window.c',
)
