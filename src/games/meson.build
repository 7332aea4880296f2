# Each is a folder here, and a line in registry.c.
game_names = ['flood', 'lights', 'slide', 'match']

games_sources = files('daily.c', 'registry.c')

# Static libraries of the files that need compiler flags of their own.
games_parts = []

foreach game : game_names
  foreach part : ['rules', 'design', 'generator', 'solver']
    games_sources += files(game / part + '.c')
  endforeach
  # A game lists any other files itself.
  if import('fs').exists(game / 'meson.build')
    subdir(game)
  endif
endforeach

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
