formats_sources += files(
  'atomic_file.c',
  'line_reader.c',
  'pdf.c',
  'platform_common.c',
  'program.c',
  'spool.c',
)
if host_machine.system() == 'windows'
  formats_sources += files('decoder_windows.c', 'platform_windows.c', 'program_windows.c', 'replace_windows.c', 'wide_windows.c')
  # Windows decodes text by itself.
  meson.override_dependency('iconv', declare_dependency())
else
  formats_sources += files('decoder_posix.c', 'platform_posix.c', 'program_posix.c', 'replace_posix.c')
endif
