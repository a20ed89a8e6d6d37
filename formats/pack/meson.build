formats_sources += files(
  'decode.c',
  'encode.c',
  'format.c',
  'read.c',
  'write.c',
)
