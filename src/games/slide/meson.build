games_sources += files(
  'board.c',
  'solver/automaton.c',
  'solver/beam.c',
  'solver/cache.c',
  'solver/construct.c',
  'solver/deepen.c',
  'solver/pattern.c',
  'solver/peel.c',
  'solver/probe-conflicts.c',
  'solver/probe-patterns.c',
  'solver/tables.c',
  'solver/zones.c',
)
