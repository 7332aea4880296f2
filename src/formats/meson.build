formats_sources = files(
  'board-json.c',
  'contest.c',
  'export.c',
  'import.c',
  'json-syntax.c',
  'json-value.c',
  'json-writer.c',
  'json.c',
  'level-json.c',
  'lights-out.c',
  'messygrid.c',
  'moves.c',
  'pack.c',
  'save.c',
  'share-code.c',
  'spelling.c',
  'tatham-id.c',
  'tatham-save.c',
  'text.c',
)

formats_deps = [games_dep, json_dep]
formats_dep = declare_dependency(
  link_with: static_library('formats', formats_sources,
    include_directories: src_include,
    dependencies: formats_deps,
  ),
  include_directories: src_include,
  dependencies: formats_deps,
)
