games_sources += files(
  'board.c',
  'clear.c',
  'deal.c',
  'judge.c',
  'player.c',
  'step.c',
  'text.c',
)
