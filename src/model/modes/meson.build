model_sources += files(
  'daily.c',
  'endless.c',
  'free.c',
  'opened.c',
  'pack.c',
  'playtest.c',
  'registry.c',
  'speed.c',
  'timed.c',
)
