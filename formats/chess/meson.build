formats_sources += files(
  'gui.c',
  'park_kings.c',
  'write_pgn.c',
)
