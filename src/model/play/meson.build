model_sources += files(
  'buttons.c',
  'calendar.c',
  'daily.c',
  'game.c',
  'hint.c',
  'lobby.c',
  'narration.c',
  'open-games.c',
  'opponent.c',
  'session.c',
  'set-up.c',
)
