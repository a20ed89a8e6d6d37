project(
  'rexsolus',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release', 'b_ndebug=if-release'],
)

cc = meson.get_compiler('c')
fs = import('fs')
python = find_program('python3')
windows = host_machine.system() == 'windows'

add_project_arguments(
  '-D_GNU_SOURCE',
  '-D_FILE_OFFSET_BITS=64',
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-overlength-strings',
    '-Wno-format-nonliteral',
    # Fused multiply-add would make grades differ between processors.
    '-ffp-contract=off',
  ),
  language: 'c',
)
if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link,address,undefined', '-fno-sanitize-recover=all', '-UNDEBUG', '-O1', '-g', language: 'c')
  add_project_link_arguments('-fsanitize=address,undefined', language: 'c')
endif

threads = dependency('threads')
math = cc.find_library('m', required: false)
yaml = dependency('yaml-0.1')
zlib = dependency('zlib')
jansson = dependency('jansson', required: get_option('json'))
png = dependency('libpng', required: get_option('scan'))
jpeg = dependency('libjpeg', required: get_option('scan'))
pango = dependency('pangocairo', required: get_option('print'), include_type: 'system')
cairo = dependency('cairo', required: get_option('print'), include_type: 'system')
cadical = cc.find_library('cadical', has_headers: ['ccadical.h'], required: get_option('cadical'))
if cadical.found()
  cadical = declare_dependency(dependencies: cadical, link_args: '-lstdc++')
endif
have_scan = png.found() and jpeg.found()
have_print = cairo.found() and pango.found()

config = configuration_data()
config.set_quoted('REXSOLUS_VERSION', meson.project_version())
config.set10('HAVE_CADICAL', cadical.found())
config.set10('HAVE_JSON', jansson.found())
config.set10('HAVE_SCAN', have_scan)
config.set10('HAVE_PRINT', have_print)
configure_file(output: 'config.h', configuration: config)

root = include_directories('.')
embed = [python, files('packaging/embed.py')]
other_system = windows ? '_posix' : '_windows'
found = {}
foreach name, pattern : {
  'puzzles': 'puzzles -name "*.c"',
  'formats': 'formats -name "*.c"',
  'engine': 'engine -name "*.c" ! -name main.c',
  'engine_main': 'engine -name main.c',
  'converter': 'converter -name "*.c" ! -name main.c ! -path "converter/scan/*" ! -path "converter/print/*"',
  'scan': 'converter/scan -name "*.c"',
  'scan_data': 'converter/scan -name "*.bin"',
  'print': 'converter/print -name "*.c"',
  'packs': 'puzzles/packs -name "*.yaml"',
  'support': 'tests/support -name "*.c"',
  'suites': 'tests -mindepth 2 -maxdepth 2 -name "*.c" ! -path "tests/support/*" ! -path "tests/fuzz/*" ! -path "tests/bench/*" ! -path "tests/tools/*" -printf "%h\\n"',
  'tools': 'tests/tools -maxdepth 1 -name "test_*"',
  'fuzz': 'tests/fuzz -maxdepth 1 -name "*.c"',
  'bench': 'tests/bench -name "*.c"',
}
  found += {name: run_command('sh', '-c', 'cd "$MESON_SOURCE_ROOT"; find @0@ 2>/dev/null | grep -v @1@ | sort -u'.format(pattern, other_system), check: false).stdout().split()}
endforeach

packs_c = custom_target(input: found['packs'], output: 'packs.c', command: [embed, '@OUTPUT@', 'CATALOG_PACKS'] + files(found['packs']))
variants_c = custom_target(input: ['puzzles/variants/built-in.yaml', 'puzzles/variants/shipped.yaml'], output: 'variants.c', command: [embed, '@OUTPUT@', 'CATALOG_VARIANTS', '@INPUT@'])
puzzles_lib = static_library('puzzles', found['puzzles'], include_directories: root, dependencies: [threads, math, cadical])
formats_lib = static_library('formats', found['formats'], packs_c, variants_c, include_directories: root, dependencies: [yaml, zlib, jansson, math, threads])
formats = declare_dependency(link_with: [formats_lib, puzzles_lib], include_directories: root, dependencies: [threads, math, yaml, zlib, jansson])
converter_sources = found['converter']
converter_deps = [formats]
if have_scan
  converter_sources += found['scan']
  converter_deps += [png, jpeg]
  if found['scan_data'].length() > 0
    converter_sources += custom_target(input: found['scan_data'], output: 'scan_data.c', command: [embed, '@OUTPUT@', 'SCAN_DATA', '@INPUT@'])
  endif
endif
if have_print
  converter_sources += found['print']
  converter_deps += [cairo, pango]
endif
converter_lib = static_library('converter', converter_sources, dependencies: converter_deps)
programs = [executable('rexsolus', 'converter/main.c', link_whole: converter_lib, dependencies: converter_deps, install: true)]
libs = [converter_lib]
if found['engine_main'].length() > 0
  engine_lib = static_library('engine', found['engine'], dependencies: formats)
  libs += engine_lib
  programs += executable('rexsolus-engine', 'engine/main.c', link_with: engine_lib, dependencies: formats, install: true)
else
  alias_target('rexsolus-engine', programs[0])
endif

criterion = dependency('criterion', required: get_option('tests'), include_type: 'system')
test_env = {'BUILD': meson.project_build_root(), 'SOURCE': meson.project_source_root(), 'ASAN_OPTIONS': 'abort_on_error=1', 'UBSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1', 'TSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1'}
if criterion.found() and not get_option('fuzz')
  test_args = ['-DBUILD_FOLDER="@0@"'.format(meson.project_build_root()), '-DSOURCE_FOLDER="@0@"'.format(meson.project_source_root()), '-Wno-conversion', '-Wno-shadow', '-Wno-vla', '-Wno-write-strings', '-Wno-missing-prototypes', '-Wno-pedantic']
  support_lib = static_library('support', found['support'], dependencies: [formats, criterion], c_args: test_args)
  foreach folder : found['suites']
    sources = run_command('sh', '-c', 'cd "$MESON_SOURCE_ROOT"; ls @0@/*.c'.format(folder), check: true).stdout().split()
    test(fs.name(folder), executable('test-' + fs.name(folder), sources, link_with: [support_lib] + libs, dependencies: converter_deps + criterion, c_args: test_args, override_options: ['optimization=1']), env: test_env, depends: programs, timeout: 600, suite: 'unit')
  endforeach
  foreach script : found['tools']
    test(fs.stem(script), find_program({'py': '/usr/bin/python3', 'js': 'node', 'sh': 'bash'}[script.split('.')[-1]]), args: files(script), env: test_env, depends: programs, timeout: 600, suite: 'tools')
  endforeach
endif
foreach source : found['bench']
  executable('bench-' + fs.stem(source), source, link_with: libs, dependencies: converter_deps)
endforeach
if get_option('fuzz')
  foreach source : found['fuzz']
    executable('fuzz-' + fs.stem(source), source, link_with: libs, dependencies: converter_deps, link_args: '-fsanitize=fuzzer')
  endforeach
endif
