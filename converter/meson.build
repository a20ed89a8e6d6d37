converter_sources = files(
  'arguments.c',
  'batch.c',
  'batch/crew.c',
  'check.c',
  'check/excerpt.c',
  'check/proof.c',
  'check/repair.c',
  'check/report.c',
  'check/report_github.c',
  'check/report_json.c',
  'check/report_junit.c',
  'check/report_sarif.c',
  'check/report_tap.c',
  'check/report_text.c',
  'check/rules.c',
  'check/seen.c',
  'check/slips.c',
  'command.c',
  'commands.c',
  'completions.c',
  'convert.c',
  'generate.c',
  'generate/mill.c',
  'generate/order.c',
  'generate/survey.c',
  'grade.c',
  'help.c',
  'info.c',
  'info/digest.c',
  'inputs.c',
  'meter.c',
  'packs.c',
  'play.c',
  'play/choice.c',
  'print.c',
  'scan.c',
  'show.c',
  'solve.c',
  'variants.c',
)
converter_needs = [formats]

if have_scan
  converter_sources += files(
    'scan/choice.c',
    'scan/content.c',
    'scan/example.c',
    'scan/grid.c',
    'scan/grid_growth.c',
    'scan/image.c',
    'scan/image_jpeg.c',
    'scan/image_png.c',
    'scan/junctions.c',
    'scan/lessons.c',
    'scan/network.c',
    'scan/outline.c',
    'scan/page.c',
    'scan/paint.c',
    'scan/picture.c',
    'scan/projection.c',
    'scan/proof.c',
    'scan/reading.c',
    'scan/run.c',
    'scan/tile.c',
    'scan/traces.c',
  )
  converter_sources += custom_target(
    input: files('scan/weights.bin'),
    output: 'scan_data.c',
    command: [embed, 'SCAN_DATA', '@INPUT@'],
  )
  converter_needs += [png, jpeg]
endif

if have_print
  converter_sources += files(
    'print/answers.c',
    'print/canvas.c',
    'print/front.c',
    'print/pictures.c',
    'print/press.c',
    'print/sheets.c',
  )
  converter_needs += [cairo, pango]
endif

converter = declare_dependency(
  link_with: static_library('converter', converter_sources, dependencies: converter_needs),
  dependencies: converter_needs,
)
