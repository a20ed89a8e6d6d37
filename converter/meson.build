converter_sources = files(
  'commands.c',
  'completions.c',
  'convert.c',
  'explain.c',
  'grade.c',
  'packs.c',
  'show.c',
  'solve.c',
  'variants.c',
)
# What each helper program is made of, by its subcommand's name: see cli/helper.h.
helper_parts = {}
subdir('check')
subdir('cli')
subdir('edit')
subdir('generate')
subdir('info')
subdir('play')
subdir('print')
subdir('scan')

converter = declare_dependency(
  link_with: static_library('converter', converter_sources, dependencies: formats),
  dependencies: formats,
)
