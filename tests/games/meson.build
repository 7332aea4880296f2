# A game's folder sets `parts`, for its programs test-PART.c, and any `helpers` that they share.
foreach game : game_names
  parts = []
  helpers = []
  if import('fs').is_dir(game)
    subdir(game)
  endif
  foreach part : parts
    sources = [files(game / 'test-' + part + '.c'), helpers]
    unit_tests += [['games', game + '-' + part, sources, part in ['packs', 'stars'] ? formats_dep : []]]
  endforeach
endforeach

unit_tests += [['games', 'conformance', files('test-conformance.c'), []]]
