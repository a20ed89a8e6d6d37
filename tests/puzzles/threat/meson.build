suites += {'threat': files(
  'boards.c',
  'rules.c',
  'solve.c',
)}
