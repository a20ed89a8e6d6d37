converter_sources += files(
  'arguments.c',
  'batch.c',
  'command.c',
  'help.c',
  'helper.c',
  'inputs.c',
  'progress_bar.c',
  'worker_pool.c',
)
