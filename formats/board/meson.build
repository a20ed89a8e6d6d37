formats_sources += files(
  'board_text.c',
  'chess_font.c',
  'diagram.c',
  'diagram_line.c',
  'grid.c',
  'normalize.c',
  'piece_list.c',
  'style.c',
)
