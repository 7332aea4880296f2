ui_sources += files(
  'flood.c',
  'lights.c',
  'look.c',
  'painter.c',
  'picture-tiles.c',
  'pictures.c',
  'registry.c',
  'slide.c',
  'sprites.c',
  'symbols.c',
  'tray.c',
)
