formats_sources += files(
  'atomic_file.c',
  'decoder.c',
  'line_reader.c',
  'pdf.c',
  'platform_common.c',
  'program.c',
  'spool.c',
)
if host_machine.system() == 'windows'
  formats_sources += files('platform_windows.c', 'program_windows.c', 'replace_windows.c', 'wide_windows.c')
else
  formats_sources += files('platform_posix.c', 'program_posix.c', 'replace_posix.c')
endif
