formats_sources += files(
  'artwork.c',
  'figure.c',
  'lettering.c',
  'move_diagram.c',
  'shape.c',
  'terminal.c',
)
