formats_sources += files(
  'attach_captions.c',
  'caption.c',
  'classify_line.c',
  'read.c',
  'split_boards.c',
  'write.c',
)
