converter_sources += files('command.c')

# All but main is a library, which the tests link too.
scan = []
if have_scan
  scan_sources = files(
    'captions/label.c',
    'captions/ocr.c',
    'captions/page_text.c',
    'captions/placement.c',
    'captions/words.c',
    'collection.c',
    'doubts.c',
    'find/boards.c',
    'find/grow.c',
    'find/hidden_boards.c',
    'find/homography.c',
    'find/junctions.c',
    'find/show_through.c',
    'image/bitmap.c',
    'image/decode.c',
    'image/paint.c',
    'naming.c',
    'page.c',
    'recognize/cnn.c',
    'recognize/corner_numbers.c',
    'recognize/disambiguate.c',
    'recognize/edges.c',
    'recognize/example.c',
    'recognize/guesses.c',
    'recognize/read_board.c',
    'recognize/templates.c',
    'recognize/tile.c',
    'recognize/twins.c',
    'recognize/walls.c',
    'recognize/weighted_sum.c',
    'review_sheet.c',
    'sources/files.c',
    'sources/pdf_pages.c',
    'sources/pictures.c',
  )
  scan_sources += custom_target(
    input: files('recognize/weights.bin'),
    output: 'scan_data.c',
    command: [embed, 'SCAN_DATA', '@INPUT@'],
  )
  scan_needs = [formats, magick]
  scan = declare_dependency(
    link_with: static_library('scan', scan_sources, dependencies: scan_needs),
    dependencies: scan_needs,
  )
  helper_parts += {'scan': {'sources': files('scan.c'), 'dependencies': [scan]}}
endif
