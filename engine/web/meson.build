# Builds the player that `--to html` writes into a page: the engine as WebAssembly, and its GUI.
web = get_option('web')
web_clang = find_program('clang', required: web, native: true)
esbuild = find_program('esbuild', required: web, native: true)
# Debian's YAML module is for its own Python, which may not be the first on the PATH.
web_python = find_program('/usr/bin/python3', 'python3', required: web, native: true)
web_flags = ['--target=wasm32-wasi', '-mexec-model=reactor', '-msimd128']

have_web = web_clang.found() and esbuild.found() and web_python.found()
if have_web
  links = run_command(web_clang, web_flags, '-x', 'c', '/dev/null', '-o', meson.current_build_dir() / 'empty.wasm', check: false)
  have_web = links.returncode() == 0 and run_command(web_python, '-c', 'import yaml', check: false).returncode() == 0
  web.require(have_web, error_message: 'it needs lld, wasi-libc, clang\'s runtime for wasm32, and Python\'s yaml')
endif
if not have_web
  subdir_done()
endif

module_config = configuration_data()
module_config.set_quoted('REXSOLUS_VERSION', meson.project_version())
module_config.set10('HAVE_CADICAL', false)
configure_file(output: 'config.h', configuration: module_config)

# Only what plays. module/stand_ins.c takes the place of the rest.
module_sources = files(
  '../../formats/chess/gui.c',
  '../../formats/drawing/artwork.c',
  '../../formats/drawing/figure.c',
  '../../formats/drawing/lettering.c',
  '../../formats/drawing/move_diagram.c',
  '../../formats/drawing/shape.c',
  '../../formats/drawing/terminal.c',
  '../../formats/escape.c',
  '../../formats/fen/format.c',
  '../../formats/fen/read_board.c',
  '../../formats/fen/read_line.c',
  '../../formats/keys.c',
  '../../formats/letters.c',
  '../../formats/loader.c',
  '../../formats/record.c',
  '../../formats/record_write.c',
  '../../formats/side_to_move.c',
  '../../formats/variant_line.c',
  '../bench.c',
  '../game.c',
  '../io.c',
  '../options.c',
  '../play/advice.c',
  '../uci/count_query.c',
  '../uci/go.c',
  '../uci/hints_query.c',
  '../uci/json_queries.c',
  '../uci/queries.c',
  '../uci/uci.c',
  'module/main.c',
  'module/stand_ins.c',
)
foreach source : puzzles_sources
  if fs.name(source) != 'threads.c'
    module_sources += source
  endif
endforeach
module_variants = custom_target(
  input: variant_files,
  output: 'shipped_variants.c',
  command: [web_python, files('shipped_variants.py'), '@OUTPUT@', '@INPUT@'],
)

ccache = find_program('ccache', required: false, native: true)
module_compile = [
  ccache.found() ? [ccache] : [],
  web_clang,
  web_flags[0],
  '-msimd128',
  '-std=c11',
  '-O2',
  '-DNDEBUG',
  '-D_GNU_SOURCE',
  '-ffp-contract=off',
  '-Wall',
  '-Wextra',
  '-Wno-unused-parameter',
  get_option('werror') ? ['-Werror'] : [],
  '-I' + meson.current_build_dir(),
  '-I' + meson.current_source_dir() / 'module',
  '-I' + meson.project_source_root(),
  ['-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
]
module_objects = []
foreach source : module_sources + [module_variants]
  # Numbered, since files in several folders share a name.
  name = '@0@.o'.format(module_objects.length())
  module_objects += custom_target('web-' + name, input: source, output: name, depfile: name + '.d', command: module_compile)
endforeach

# The stack comes first in memory, so that an overflow traps. It is as large as a native thread's.
web_module = custom_target(
  input: module_objects,
  output: 'rexsolus.wasm',
  command: [web_clang, web_flags, '-Wl,--strip-all,--stack-first,-z,stack-size=16777216', '@INPUT@', '-o', '@OUTPUT@'],
  install: true,
  install_dir: get_option('datadir') / 'rexsolus',
  install_mode: 'rw-r--r--',
)

page_sources = files(
  'page/board.css',
  'page/board.js',
  'page/dom.js',
  'page/engine.js',
  'page/game.js',
  'page/list.js',
  'page/pack.js',
  'page/panel.js',
  'page/progress.js',
  'page/square.js',
)
page_bundles = []
foreach entry : ['page.css', 'main.js', 'worker.js']
  page_bundles += custom_target(
    input: 'page' / entry,
    output: entry,
    command: [esbuild, '@INPUT@', '--bundle', '--minify', '--target=es2022', '--log-level=warning', '--outfile=@OUTPUT@'],
    depend_files: page_sources,
  )
endforeach

web_player = custom_target(
  input: ['page/player.html', page_bundles, web_module],
  output: 'player.html',
  command: [python, files('assemble.py'), '@OUTPUT@', '@INPUT@'],
)
