formats_sources = files(
  'diagnostic.c',
  'escape.c',
  'foreign.c',
  'format.c',
  'html.c',
  'input.c',
  'keys.c',
  'letters.c',
  'loader.c',
  'misspelt_keys.c',
  'olive.c',
  'pgn.c',
  'progress.c',
  'record.c',
  'record_write.c',
  'shipped.c',
  'side_to_move.c',
  'variant_line.c',
  'writer.c',
)
subdir('answers')
subdir('board')
subdir('chess')
subdir('csv')
subdir('drawing')
subdir('fen')
subdir('json')
subdir('pack')
subdir('system')
subdir('text')
subdir('yaml')
formats_sources += [
  custom_target(input: pack_files, output: 'packs.c', command: [embed, 'SHIPPED_PACKS', '@INPUT@']),
  custom_target(input: variant_files, output: 'variants.c', command: [embed, 'SHIPPED_VARIANTS', '@INPUT@']),
]
if have_web
  formats_sources += custom_target(input: web_player, output: 'player.c', command: [embed, 'WEB_PLAYER', '@INPUT@'])
endif

# glibc has iconv built in; macOS and Windows have it as a library.
formats_needs = [puzzles, yaml, zlib, jansson, dependency('iconv')]
formats = declare_dependency(
  link_with: static_library('formats', formats_sources, dependencies: formats_needs),
  dependencies: formats_needs,
)
