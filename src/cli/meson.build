cli_sources = files(
  'analyse.c',
  'check.c',
  'cli.c',
  'convert.c',
  'daily.c',
  'generate.c',
  'greedy.c',
  'main.c',
  'replay.c',
  'solve.c',
)

quadrille_cli = executable('quadrille-cli', cli_sources,
  dependencies: [formats_dep, json_dep, dependency('gio-unix-2.0', include_type: 'system')],
  install: true,
)
