ui_sources += files(
  'how-to-play.c',
  'lessons.c',
)
