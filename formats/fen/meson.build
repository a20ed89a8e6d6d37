formats_sources += files(
  'format.c',
  'read_board.c',
  'read_line.c',
)
