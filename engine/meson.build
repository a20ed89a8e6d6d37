engine_sources = files(
  'background.c',
  'bench.c',
  'game.c',
  'io.c',
  'open_pack.c',
  'options.c',
  'startup.c',
)
subdir('play')
subdir('uci')
subdir('xboard')

engine = declare_dependency(
  link_with: static_library('engine', engine_sources, dependencies: formats),
  dependencies: formats,
)
