ui_sources += files(
  'button-row.c',
  'notice.c',
  'picture-controls.c',
  'play-actions.c',
  'play-page.c',
  'replay-page.c',
  'result-banner.c',
  'result-buttons.c',
  'scoreboard.c',
  'set-up-dialog.c',
  'sharing.c',
  'stage.c',
)
