data = get_option('datadir')
install_data('rexsolus.schema.json', install_dir: data / 'rexsolus')
install_data('rexsolus.eng', install_dir: data / 'games/plugins/xboard')

# The programs make the rest themselves, which a cross-build cannot do. They need none of it to run.
if not meson.can_run_host_binaries() or get_option('fuzz')
  subdir_done()
endif

foreach pack : pack_files
  custom_target(
    input: pack,
    output: '@BASENAME@.rxp',
    command: [rexsolus, 'convert', '@INPUT@', '-o', '@OUTPUT@'],
    install: true,
    install_dir: data / 'rexsolus/packs',
  )
endforeach

custom_target(
  output: 'xboard',
  command: [rexsolus_engine, '--pictures', '@OUTPUT@'],
  install: true,
  install_dir: data / 'rexsolus',
)

foreach shell, place : {
  'bash': [data / 'bash-completion/completions', 'rexsolus'],
  'fish': [data / 'fish/vendor_completions.d', 'rexsolus.fish'],
  'zsh': [data / get_option('zsh_completions'), '_rexsolus'],
}
  custom_target(
    shell + '-completions',
    output: place[1],
    command: [rexsolus, 'completions', shell],
    capture: true,
    install: true,
    install_dir: place[0],
  )
endforeach
