ui_sources += files(
  'move-list.c',
  'solver-panel.c',
  'tally.c',
  'transport.c',
)
