puzzles_sources = files(
  'betza.c',
  'board.c',
  'explanation.c',
  'grade.c',
  'hints.c',
  'kind.c',
  'movement.c',
  'phrases.c',
  'position.c',
  'puzzle.c',
  'recipe.c',
  'search.c',
  'square.c',
  'symmetry.c',
  'variant.c',
  'variant_set.c',
)
subdir('base')
subdir('capture')
subdir('threat')

puzzles_needs = [threads, math, cadical]
puzzles = declare_dependency(
  link_with: static_library('puzzles', puzzles_sources, include_directories: root, dependencies: puzzles_needs),
  include_directories: root,
  dependencies: puzzles_needs,
)

variant_files = files('variants/built-in.yaml', 'variants/shipped.yaml')

# In the order in which `rexsolus packs` lists them.
pack_files = files(
  'packs/tutorial-capture.yaml',
  'packs/solitaire.yaml',
  'packs/solo.yaml',
  'packs/ranger.yaml',
  'packs/tutorial-melee.yaml',
  'packs/melee.yaml',
  'packs/tutorial-threat.yaml',
  'packs/chedoku.yaml',
  'packs/cannonade.yaml',
  'packs/meadow.yaml',
  'packs/nightwatch.yaml',
  'packs/palace.yaml',
  'packs/safari.yaml',
)
