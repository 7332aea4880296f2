games_sources += files(
  'design.c',
  'generator.c',
  'lightest.c',
  'rules.c',
  'solver.c',
  'system.c',
)
