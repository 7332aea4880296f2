games_sources = files(
  'registry.c',
)

# Static libraries of the files that need compiler flags of their own.
games_parts = []

subdir('flood')
subdir('lights')
subdir('slide')
subdir('match')

games_deps = [core_dep]
games_dep = declare_dependency(
  link_with: static_library('games', games_sources,
    link_whole: games_parts,
    include_directories: src_include,
    dependencies: games_deps,
  ),
  include_directories: src_include,
  dependencies: games_deps,
)
