everything = [converter, engine]

if get_option('fuzz')
  foreach name : ['booklet', 'cecp', 'progress', 'reader', 'uci']
    executable('fuzz-' + name, 'fuzz' / name + '.c', dependencies: everything, link_args: '-fsanitize=fuzzer')
  endforeach
  subdir_done()
endif

criterion = dependency('criterion', required: get_option('tests'), include_type: 'system')
if not criterion.found()
  subdir_done()
endif

foreach name : ['open']
  executable('bench-' + name, 'bench' / name + '.c', dependencies: everything)
endforeach

suites = {
  'capture': files(
    'capture/samples.c',
    'capture/limits.c',
    'capture/methods.c',
    'capture/rules.c',
    'capture/text.c',
  ),
  'check': files(
    'check/batch.c',
    'check/repair.c',
    'check/reports.c',
    'check/rules.c',
    'check/samples.c',
    'check/solve.c',
  ),
  'converter': files(
    'converter/manual.c',
    'converter/structure.c',
    'converter/usage.c',
  ),
  'drawing': files(
    'drawing/figure.c',
    'drawing/guide.c',
    'drawing/print.c',
    'drawing/terminal.c',
    'drawing/variants.c',
  ),
  'engine': files('engine/cecp.c', 'engine/play.c', 'engine/uci.c'),
  'faults': files(
    'faults/allocations.c',
    'faults/files.c',
    'faults/limits.c',
  ),
  'formats': files(
    'formats/fen.c',
    'formats/info.c',
    'formats/pack.c',
    'formats/reading.c',
    'formats/round_trip.c',
    'formats/source.c',
    'formats/yaml.c',
  ),
  'make': files('make/generate.c', 'make/grade.c', 'make/packs.c'),
  'puzzles': files(
    'puzzles/board.c',
    'puzzles/movement.c',
    'puzzles/symmetry.c',
    'puzzles/variant.c',
    'puzzles/words.c',
  ),
  'scan': files(
    'scan/canvas.c',
    'scan/choice.c',
    'scan/command.c',
    'scan/image.c',
  ),
  'threat': files(
    'threat/boards.c',
    'threat/rules.c',
    'threat/solve.c',
  ),
  'typed': files(
    'typed/booklets.c',
    'typed/captions.c',
    'typed/diagrams.c',
    'typed/programs.c',
    'typed/reading.c',
    'typed/sheets.c',
    'typed/typists.c',
    'typed/writers.c',
  ),
}

# These drive outside programs, and are skipped where those are missing; `./dev tools` gets them.
scripts = files(
  'tools/test_batch_threads.sh',
  'tools/test_ci_recipes.py',
  'tools/test_completions.py',
  'tools/test_engine_example.sh',
  'tools/test_engine_threads.sh',
  'tools/test_fairy_stockfish.js',
  'tools/test_install.sh',
  'tools/test_pack_manual.py',
  'tools/test_print.py',
  'tools/test_print_scan.py',
  'tools/test_python_chess.py',
  'tools/test_reports.py',
  'tools/test_schema.py',
  'tools/test_solver_threads.sh',
  'tools/test_xboard.py',
)
interpreters = {'py': '/usr/bin/python3', 'js': 'node', 'sh': 'bash'}

environment = {
  'BUILD': meson.project_build_root(),
  'SOURCE': meson.project_source_root(),
  'PYTHONDONTWRITEBYTECODE': '1',
  # Without these, a sanitizer's report would not fail a Criterion test.
  'ASAN_OPTIONS': 'abort_on_error=1',
  'UBSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1',
  'TSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1',
}
running = {'env': environment, 'depends': [rexsolus, rexsolus_engine], 'timeout': 600}
compiling = {
  'c_args': [
    '-DBUILD_FOLDER="@0@"'.format(meson.project_build_root()),
    '-DSOURCE_FOLDER="@0@"'.format(meson.project_source_root()),
    '-Wno-conversion',
    '-Wno-missing-prototypes',
    '-Wno-pedantic',
    '-Wno-shadow',
    '-Wno-vla',
    '-Wno-write-strings',
  ],
  'dependencies': everything + criterion,
  'override_options': ['optimization=1'],
}

support = static_library('support', files('support/run.c', 'support/support.c'), kwargs: compiling)
foreach name, sources : suites
  program = executable('test-' + name, sources, link_with: support, kwargs: compiling)
  test(name, program, suite: 'unit', kwargs: running)
endforeach

foreach script : scripts
  interpreter = find_program(interpreters[fs.name(script).split('.')[-1]], required: false)
  if interpreter.found()
    test(fs.stem(script).substring(5), interpreter, args: script, suite: 'tools', kwargs: running)
  endif
endforeach
