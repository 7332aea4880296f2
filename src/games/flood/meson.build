games_sources += files(
  'board.c',
  'design.c',
  'duel-player.c',
  'duel.c',
  'generator.c',
  'greedy.c',
  'regions.c',
  'rules.c',
  'solver.c',
)
