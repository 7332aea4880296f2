games_sources = files(
  'registry.c',
)

subdir('flood')
subdir('lights')
subdir('slide')
subdir('match')

games_deps = [core_dep]
games_dep = declare_dependency(
  link_with: static_library('games', games_sources,
    include_directories: src_include,
    dependencies: games_deps,
  ),
  include_directories: src_include,
  dependencies: games_deps,
)
