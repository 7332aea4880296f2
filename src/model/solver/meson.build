model_sources += files(
  'line.c',
  'playback.c',
  'review.c',
  'solver-job.c',
  'solver.c',
  'verdict.c',
)
