ui_sources += files(
  'button-row.c',
  'narration.c',
  'play-page-actions.c',
  'play-page-help.c',
  'play-page.c',
  'replay-page.c',
  'result-card.c',
  'scoreboard.c',
)
