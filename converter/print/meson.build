converter_sources += files('command.c')
if have_print
  print_sources = files(
    'answer_pages.c',
    'boards.c',
    'booklet.c',
    'canvas.c',
    'diagrams.c',
    'page_flow.c',
    'print.c',
    'puzzle_pages.c',
    'title_and_rules.c',
    'worked_pages.c',
  )
  helper_parts += {'print': {'sources': print_sources, 'dependencies': [cairo, pango, math]}}
endif
