ui_sources += files(
  'plot.c',
  'record-row.c',
  'records-page.c',
)
