formats_sources = files(
  'board-json.c',
  'json-syntax.c',
  'json-writer.c',
  'json.c',
  'level-json.c',
  'moves.c',
  'pack.c',
  'save.c',
  'text.c',
)

formats_deps = [games_dep]
formats_dep = declare_dependency(
  link_with: static_library('formats', formats_sources,
    include_directories: src_include,
    dependencies: formats_deps,
  ),
  include_directories: src_include,
  dependencies: formats_deps,
)
