ui_sources += files(
  'level-grid.c',
  'level-tile.c',
  'library-page.c',
  'open.c',
  'pack-actions.c',
  'pack-page.c',
  'pack-row.c',
  'storage-banner.c',
)
