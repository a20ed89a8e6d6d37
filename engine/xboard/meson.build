engine_sources += files(
  'analysis.c',
  'bmp_pieces.c',
  'board_fen.c',
  'cecp.c',
  'cecp_options.c',
  'pictures.c',
  'piece_slots.c',
  'svg_pieces.c',
  'sync.c',
  'text.c',
)
