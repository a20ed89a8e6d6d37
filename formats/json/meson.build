formats_sources += files(
  'as_yaml.c',
  'chedoku.c',
  'json.c',
  'parse.c',
  'scanner.c',
  'walk.c',
)
