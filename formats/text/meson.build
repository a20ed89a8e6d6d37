formats_sources += files(
  'attach_captions.c',
  'blocks.c',
  'caption.c',
  'classify_line.c',
  'find_block.c',
  'format.c',
  'read.c',
  'sheet.c',
  'write.c',
)
