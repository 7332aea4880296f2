ui_sources += files(
  'adaptive-bin.c',
  'announce.c',
  'choosers.c',
  'dialogs.c',
  'ink.c',
  'listeners.c',
  'icons.c',
  'navigation.c',
  'page.c',
  'scale.c',
  'shortcuts-dialog.c',
  'split.c',
)
