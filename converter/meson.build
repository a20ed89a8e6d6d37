converter_sources = files(
  'commands.c',
  'completions.c',
  'convert.c',
  'grade.c',
  'packs.c',
  'show.c',
  'solve.c',
  'variants.c',
)
converter_needs = [formats]
subdir('check')
subdir('cli')
subdir('generate')
subdir('info')
subdir('play')
subdir('print')
subdir('scan')

converter = declare_dependency(
  link_with: static_library('converter', converter_sources, dependencies: converter_needs),
  dependencies: converter_needs,
)
