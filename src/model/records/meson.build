model_sources += files(
  'records-queries.c',
  'records.c',
)
