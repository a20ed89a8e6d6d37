suites += {'capture': files(
  'alternating.c',
  'limits.c',
  'methods.c',
  'notation.c',
  'rules.c',
  'samples.c',
)}
