model_sources += files(
  'canvas.c',
  'change.c',
  'claims.c',
  'copies.c',
  'editor.c',
  'generator.c',
  'judge.c',
  'pack-check.c',
  'pixels.c',
  'shapes.c',
  'trace.c',
  'transform.c',
)
