games_sources += files(
  'board.c',
  'clear.c',
  'count.c',
  'deal.c',
  'judge.c',
  'method.c',
  'player.c',
  'stars.c',
  'step.c',
  'text.c',
)
