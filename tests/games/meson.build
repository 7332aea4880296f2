games_shared_dep = declare_dependency(
  link_with: static_library('games-shared', 'shared.c', dependencies: support_dep),
  include_directories: include_directories('.'),
)

# A game's folder sets `parts`, for its programs test-PART.c, and any `helpers` that they share.
foreach game : game_names
  parts = []
  helpers = []
  if import('fs').is_dir(game)
    subdir(game)
  endif
  deps = [games_shared_dep]
  if helpers.length() > 0
    deps += declare_dependency(
      link_with: static_library(game + '-helpers', helpers, dependencies: [support_dep, deps]),
    )
  endif
  foreach part : parts
    unit_tests += [['games', game + '-' + part, files(game / 'test-' + part + '.c'),
      [deps, part in ['packs', 'stars'] ? formats_dep : []]]]
  endforeach
endforeach

unit_tests += [['games', 'conformance', files('test-conformance.c'), []]]
