suites += {'capture': files(
  'limits.c',
  'methods.c',
  'notation.c',
  'rules.c',
  'samples.c',
)}
