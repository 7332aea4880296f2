ui_sources += files(
  'daily-mode.c',
  'endless-mode.c',
  'free-mode.c',
  'opened-mode.c',
  'own-picture.c',
  'pack-mode.c',
  'session.c',
  'set-up-dialog.c',
  'set-up.c',
)
