ui_sources += files(
  'board-animation.c',
  'board-input.c',
  'board-keys.c',
  'board-marks.c',
  'board-pointer.c',
  'board-snapshot.c',
  'board-view.c',
  'board.c',
  'celebration.c',
  'level-grid.c',
  'level-tile.c',
  'thumbnail.c',
)
