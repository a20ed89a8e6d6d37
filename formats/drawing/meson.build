formats_sources += files(
  'anchor.c',
  'artwork.c',
  'figure.c',
  'lettering.c',
  'move_diagram.c',
  'shape.c',
  'terminal.c',
)
