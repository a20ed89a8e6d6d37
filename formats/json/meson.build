formats_sources += files(
  'chedoku.c',
  'json.c',
  'parse.c',
  'scanner.c',
  'walk.c',
)
