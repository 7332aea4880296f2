games_sources += files(
  'solver/lightest.c',
  'solver/system.c',
)
