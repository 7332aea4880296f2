model_sources += files(
  'chosen-file.c',
  'disk-read.c',
  'disk.c',
  'durable-file.c',
  'errand.c',
  'progress-file.c',
  'records-file.c',
  'save-file.c',
  'saved-games.c',
  'writer.c',
)
