suites += {'puzzles': files(
  'ascii.c',
  'board.c',
  'grade.c',
  'movement.c',
  'packs.c',
  'symmetry.c',
  'variant.c',
)}
subdir('capture')
subdir('threat')
