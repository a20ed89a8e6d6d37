suites += {'puzzles': files(
  'base.c',
  'board.c',
  'grade.c',
  'hints.c',
  'kind.c',
  'movement.c',
  'packs.c',
  'symmetry.c',
  'variant.c',
)}
subdir('capture')
subdir('threat')
