ubsan_options = 'halt_on_error=1:print_stacktrace=1'
test_env = environment({
  # g_test_init() makes warnings fatal too, but not in the programs that a test starts.
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'UBSAN_OPTIONS': ubsan_options,
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': schema_dir,
  'GIO_USE_VFS': 'local',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
  'XDG_DATA_HOME': meson.current_build_dir() / 'data',
})

support_dep = declare_dependency(
  link_with: static_library('support', 'support.c', dependencies: games_dep),
  include_directories: include_directories('.'),
  dependencies: games_dep,
)

# Each folder adds [suite, name, sources, dependencies] for its GLib test programs.
unit_tests = []
subdir('core')
subdir('games')
subdir('formats')
subdir('model')
subdir('packs')
if sqlite_dep.found()
  subdir('server')
endif

foreach unit : unit_tests
  test(unit[1],
    executable('test-' + unit[1], unit[2], dependencies: [support_dep, unit[3]]),
    depends: [compiled_schema, unit[0] == 'server' ? quadrille_server : []],
    suite: unit[0], env: test_env, protocol: 'tap', timeout: 300,
  )
endforeach

subdir('cli')
subdir('ui')
subdir('gui')
subdir('bench')
subdir('fuzz')
