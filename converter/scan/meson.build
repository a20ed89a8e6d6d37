converter_sources += files('command.c')
if have_scan
  converter_sources += files(
    'find/boards.c',
    'find/grow.c',
    'find/hidden_boards.c',
    'find/homography.c',
    'find/junctions.c',
    'image/bitmap.c',
    'image/decode.c',
    'image/jpeg.c',
    'image/paint.c',
    'image/png.c',
    'page.c',
    'recognize/cnn.c',
    'recognize/disambiguate.c',
    'recognize/edges.c',
    'recognize/example.c',
    'recognize/guesses.c',
    'recognize/read_board.c',
    'recognize/templates.c',
    'recognize/tile.c',
    'review_sheet.c',
    'scan.c',
  )
  converter_sources += custom_target(
    input: files('recognize/weights.bin'),
    output: 'scan_data.c',
    command: [embed, 'SCAN_DATA', '@INPUT@'],
  )
  converter_needs += [png, jpeg]
endif
