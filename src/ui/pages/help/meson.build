ui_sources += files(
  'flood.c',
  'how-to-play.c',
  'lessons.c',
  'lights.c',
  'match.c',
  'slide.c',
)
