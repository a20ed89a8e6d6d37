suites += {'threat': files(
  'boards.c',
  'explain.c',
  'rules.c',
  'solve.c',
)}
