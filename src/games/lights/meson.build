games_sources += files(
  'chase.c',
  'count.c',
  'daily.c',
  'player.c',
  'solver/lightest.c',
  'solver/sums-binary.c',
  'solver/sums-ternary.c',
  'solver/system.c',
  'speech.c',
)
