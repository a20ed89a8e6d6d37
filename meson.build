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
embed = [python, files('packaging/embed.py'), '@OUTPUT@']

subdir('puzzles')
subdir('formats')
subdir('engine')
subdir('converter')

# Made here, so that both stand at the top of the build folder.
rexsolus = executable('rexsolus', 'converter/main.c', dependencies: converter, install: true)
rexsolus_engine = executable('rexsolus-engine', 'engine/main.c', dependencies: engine, install: true)

subdir('man')
subdir('packaging')
subdir('tests')

summary(
  {'cadical': cadical.found(), 'json': jansson.found(), 'scan': have_scan, 'print': have_print},
  section: 'Optional features',
  bool_yn: true,
)
