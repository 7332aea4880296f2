core_sources = files(
  'analysis.c',
  'deadline.c',
  'error.c',
  'extent.c',
  'history.c',
  'i18n.c',
  'idea.c',
  'level.c',
  'method.c',
  'odds.c',
  'palette-names.c',
  'palette-quantise.c',
  'palette-space.c',
  'palette.c',
  'parallel.c',
  'phase.c',
  'picture.c',
  'ranking.c',
  'rules.c',
  'search.c',
  'state.c',
)

core_deps = [gio_dep, math_dep]
core_dep = declare_dependency(
  link_with: static_library('core', core_sources,
    include_directories: src_include,
    dependencies: core_deps,
  ),
  include_directories: src_include,
  dependencies: core_deps,
)
