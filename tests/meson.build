everything = [converter, engine]

if get_option('fuzz')
  foreach name : ['answers', 'cecp', 'progress', 'reader', 'uci']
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

suites = {'structure': files('structure.c')}
subdir('puzzles')
subdir('formats')
subdir('engine')
subdir('converter')

# Those in interop/ drive outside programs, which `./dev tools` installs.
scripts = files(
  'interop/test_chess_guis.py',
  'interop/test_ci_recipes.py',
  'interop/test_completions.py',
  'interop/test_fairy_stockfish.js',
  'interop/test_print.py',
  'interop/test_print_scan.py',
  'interop/test_epd.py',
  'interop/test_reports.py',
  'interop/test_scan_sources.py',
  'interop/test_schema.py',
  'interop/test_web_module.js',
  'interop/test_web_page.js',
  'interop/test_xboard.py',
  'programs/test_batch_threads.sh',
  'programs/test_engine_example.sh',
  'programs/test_engine_threads.sh',
  'programs/test_install.sh',
  'programs/test_pack_manual.py',
  'programs/test_solver_threads.sh',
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

# A missing interpreter gives status 77, which Meson counts as skipped.
shell = find_program('sh')
foreach script : scripts
  interpreter = interpreters[fs.name(script).split('.')[-1]]
  command = ['-c', 'command -v "$0" >/dev/null || exit 77; exec "$0" "$1"', interpreter, script]
  test(fs.stem(script).substring(5), shell, args: command, suite: 'scripts', kwargs: running)
endforeach
