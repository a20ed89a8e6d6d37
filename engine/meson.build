engine_sources = files(
  'bench.c',
  'cecp.c',
  'cecp_choice.c',
  'channel.c',
  'coach.c',
  'console.c',
  'game.c',
  'go.c',
  'job.c',
  'launch.c',
  'look.c',
  'options.c',
  'pack.c',
  'pictures.c',
  'player.c',
  'queries.c',
  'screen.c',
  'uci.c',
  'view.c',
)

engine = declare_dependency(
  link_with: static_library('engine', engine_sources, dependencies: formats),
  dependencies: formats,
)
