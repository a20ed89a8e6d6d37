formats_sources += files(
  'events.c',
  'hint_map.c',
  'read.c',
  'read_puzzle.c',
  'scalars.c',
  'tree_builder.c',
  'walk.c',
  'write.c',
)
