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
magick = dependency('MagickWand', required: get_option('scan'), include_type: 'system')
pango = dependency('pangocairo', required: get_option('print'), include_type: 'system')
cairo = dependency('cairo', required: get_option('print'), include_type: 'system')
cadical = cc.find_library('cadical', has_headers: ['ccadical.h'], required: get_option('cadical'))
if cadical.found()
  # CaDiCaL is C++. Loading that language's runtime takes longer than checking a small file does, so
  # it is linked in where it can be. Sanitizers replace parts of it, and need the shared one.
  sanitized = get_option('b_sanitize') != 'none' or get_option('fuzz')
  cxx_runtime = cc.find_library('stdc++', static: true, required: false)
  if cxx_runtime.found() and not sanitized
    cadical = declare_dependency(
      dependencies: [cadical, cxx_runtime],
      link_args: cc.get_supported_link_arguments('-static-libgcc'),
    )
  else
    cadical = declare_dependency(dependencies: cadical, link_args: '-lstdc++')
  endif
endif
have_scan = magick.found()
have_print = cairo.found() and pango.found()

helper_folder = get_option('libexecdir') / 'rexsolus'
helper_folder_from_bin = run_command(
  python,
  '-c',
  'import posixpath, sys; print(posixpath.relpath(*sys.argv[1:]))',
  get_option('prefix') / helper_folder,
  get_option('prefix') / get_option('bindir'),
  check: true,
).stdout().strip()

config = configuration_data()
config.set_quoted('HELPER_FOLDER', helper_folder_from_bin)
config.set_quoted('REXSOLUS_VERSION', meson.project_version())
config.set10('HAVE_CADICAL', cadical.found())
config.set10('HAVE_JSON', jansson.found())
config.set10('HAVE_SCAN', have_scan)
config.set10('HAVE_PRINT', have_print)

root = include_directories('.')
embed = [python, files('packaging/embed.py'), '@OUTPUT@']

subdir('puzzles')
subdir('engine/web') # Before formats, which writes its player into pages.
config.set10('HAVE_WEB', have_web)
configure_file(output: 'config.h', configuration: config)
subdir('formats')
subdir('engine')
subdir('converter')

# Made here, so that all programs stand together at the top of the build folder.
helpers = []
foreach name, parts : helper_parts
  helpers += executable(
    'rexsolus-' + name,
    parts['sources'],
    dependencies: parts['dependencies'] + converter,
    install: true,
    install_dir: helper_folder,
  )
endforeach
# With link_depends, building rexsolus alone also builds the helpers that it starts.
rexsolus = executable('rexsolus', 'converter/main.c', dependencies: converter, link_depends: helpers, install: true)
rexsolus_engine = executable('rexsolus-engine', 'engine/main.c', dependencies: engine, install: true)

subdir('man')
subdir('packaging')
subdir('tests')

summary(
  {'cadical': cadical.found(), 'json': jansson.found(), 'scan': have_scan, 'print': have_print, 'web': have_web},
  section: 'Optional features',
  bool_yn: true,
)
