formats_sources += files(
  'attach_captions.c',
  'caption.c',
  'classify_line.c',
  'comments.c',
  'find_block.c',
  'format.c',
  'read.c',
  'read_block.c',
  'sheet.c',
  'window.c',
  'write.c',
)
