pages = [
  'rexsolus-check.1',
  'rexsolus-completions.1',
  'rexsolus-convert.1',
  'rexsolus-edit.1',
  'rexsolus-engine.1',
  'rexsolus-explain.1',
  'rexsolus-formats.5',
  'rexsolus-generate.1',
  'rexsolus-grade.1',
  'rexsolus-info.1',
  'rexsolus-pack.5',
  'rexsolus-packs.1',
  'rexsolus-play.1',
  'rexsolus-print.1',
  'rexsolus-protocol.7',
  'rexsolus-rules.7',
  'rexsolus-scan.1',
  'rexsolus-show.1',
  'rexsolus-solve.1',
  'rexsolus-typed.5',
  'rexsolus-variants.1',
  'rexsolus.1',
]

scdoc = find_program('scdoc', required: get_option('man'))
foreach page : scdoc.found() ? pages : []
  custom_target(
    input: page + '.scd',
    output: page,
    command: scdoc,
    feed: true,
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man' + page.split('.')[-1],
  )
endforeach
