suites += {'capture': files(
  'alternating.c',
  'explain.c',
  'limits.c',
  'methods.c',
  'notation.c',
  'rules.c',
  'samples.c',
)}
