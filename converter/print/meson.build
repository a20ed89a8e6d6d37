converter_sources += files('print.c')
if have_print
  converter_sources += files(
    'answer_pages.c',
    'boards.c',
    'canvas.c',
    'page_flow.c',
    'puzzle_pages.c',
    'title_and_rules.c',
  )
  converter_needs += [cairo, pango]
endif
