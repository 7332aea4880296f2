model_sources += files(
  'arrival.c',
  'built-in-packs.c',
  'first-release.c',
  'level-item.c',
  'library-folder.c',
  'library.c',
  'pack.c',
  'progress.c',
)
