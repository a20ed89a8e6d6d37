puzzles_sources += files(
  'arena.c',
  'ascii.c',
  'buffer.c',
  'error.c',
  'hash.c',
  'sat.c',
  'spelling.c',
  'threads.c',
  'tree.c',
  'utf8.c',
)
