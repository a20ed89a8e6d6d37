converter_sources += files(
  'edit.c',
  'fill.c',
  'pick.c',
  'sort_key.c',
  'sorter.c',
)
