suites += {'scan': files(
  'canvas.c',
  'command.c',
  'disambiguate.c',
  'image.c',
  'recognize.c',
)}
everything += scan
