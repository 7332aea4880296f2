model_sources = files('observable.c', 'store.c', 'undo.c')

subdir('editor')
subdir('library')
subdir('modes')
subdir('online')
subdir('play')
subdir('records')
subdir('solver')
subdir('storage')

model_deps = [formats_dep, gmodule_dep, soup_dep.partial_dependency(compile_args: true)]
model_dep = declare_dependency(
  link_with: static_library('model', model_sources, packs_resource,
    c_pch: 'pch/model-pch.h',
    include_directories: src_include,
    dependencies: model_deps,
  ),
  include_directories: src_include,
  dependencies: model_deps,
)
