engine_sources += files(
  'board_fen.c',
  'cecp.c',
  'cecp_options.c',
  'piece_slots.c',
  'svg_pieces.c',
  'sync.c',
)
