model_sources += files(
  'records-queries.c',
  'records-series.c',
  'records.c',
)
