model_sources = files(
  'built-in-packs.c',
  'level-item.c',
  'library-folder.c',
  'library.c',
  'pack.c',
  'progress.c',
  'records-queries.c',
  'records.c',
  'storage/chosen-file.c',
  'storage/disk.c',
  'storage/durable-file.c',
  'storage/errand.c',
  'storage/progress-file.c',
  'storage/records-file.c',
  'storage/saved-games.c',
  'storage/writer.c',
  'store.c',
)
model_sources += files('game.c', 'hint.c', 'line.c', 'opponent.c', 'review.c', 'solver-job.c')
model_sources += files('buttons.c', 'game.c', 'hint.c', 'line.c', 'opponent.c', 'review.c', 'solver-job.c')
model_sources += files(
  'daily.c','game.c', 'hint.c', 'line.c', 'opponent.c', 'review.c', 'solver-job.c')

subdir('editor')

model_deps = [formats_dep]
model_dep = declare_dependency(
  link_with: static_library('model', model_sources, packs_resource,
    include_directories: src_include,
    dependencies: model_deps,
  ),
  include_directories: src_include,
  dependencies: model_deps,
)
