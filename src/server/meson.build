# The routes are a library of their own, which the tests and the fuzzer call without sockets.
server_deps = [formats_dep, sqlite_dep]
server_dep = declare_dependency(
  link_with: static_library('server',
    'almanac.c',
    'api.c',
    'database.c',
    'page.c',
    'players.c',
    'referee.c',
    'refusal.c',
    'schema.c',
    'tables.c',
    'throttle.c',
    dependencies: server_deps,
  ),
  dependencies: server_deps,
)

quadrille_server = executable('quadrille-server', 'door.c', 'http.c', 'main.c', 'owner.c',
  dependencies: [server_dep, soup_dep],
  install: true,
)
