games_sources += files(
  'chase.c',
  'daily.c',
  'player.c',
  'solver/count.c',
  'solver/lightest.c',
  'solver/sums-binary.c',
  'solver/sums-ternary.c',
  'solver/system.c',
  'speech.c',
)
