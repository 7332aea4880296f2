ui_sources += files(
  'library-page.c',
  'pack-actions.c',
  'pack-page.c',
  'pack-row.c',
  'row-shell.c',
)
