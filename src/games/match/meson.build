games_sources += files(
  'board.c',
  'bot.c',
  'clear.c',
  'deal.c',
  'design.c',
  'generate.c',
  'judge.c',
  'match.c',
  'solver.c',
  'step.c',
  'text.c',
)
