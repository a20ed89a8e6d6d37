suites += {'converter': files(
  'allocations.c',
  'batch.c',
  'check/repair.c',
  'check/reports.c',
  'check/rules.c',
  'generate.c',
  'info.c',
  'manual.c',
  'melee.c',
  'print.c',
  'samples.c',
  'solve.c',
  'usage.c',
  'variant_guide.c',
  'variants.c',
)}
subdir('scan')
