games_sources += files(
  'board.c',
  'design.c',
  'generator.c',
  'greedy.c',
  'regions.c',
  'rules.c',
  'solver.c',
)
