formats_sources += files(
  'anchor.c',
  'artwork.c',
  'figure.c',
  'lettering.c',
  'move_diagram.c',
  'raster.c',
  'shape.c',
  'terminal.c',
)
