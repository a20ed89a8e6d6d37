formats_sources += files(
  'chedoku.c',
  'json.c',
)
