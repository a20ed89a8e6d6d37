puzzles_sources += files(
  'arena.c',
  'ascii.c',
  'buffer.c',
  'error.c',
  'tree.c',
  'utf8.c',
)
