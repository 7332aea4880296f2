games_sources += files(
  'rules.c',
)
