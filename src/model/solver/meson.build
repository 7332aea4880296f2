model_sources += files(
  'comparison.c',
  'line.c',
  'playback.c',
  'review.c',
  'solver-job.c',
  'solver.c',
  'verdict.c',
)
