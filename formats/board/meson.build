formats_sources += files(
  'board_text.c',
  'chess_font.c',
  'grid.c',
  'normalize.c',
  'piece_list.c',
  'row.c',
)
