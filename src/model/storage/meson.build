model_sources += files(
  'chosen-file.c',
  'disk.c',
  'durable-file.c',
  'errand.c',
  'progress-file.c',
  'records-file.c',
  'saved-games.c',
  'writer.c',
)
