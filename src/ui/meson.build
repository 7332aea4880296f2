ui_sources = [gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'qd_ui')]
ui_sources += icon_resources

# A folder includes only those before it, and no page includes another.
subdir('compat')
subdir('common')
subdir('painters')
subdir('board')
subdir('solver')
subdir('pages/editor')
subdir('pages/help')
subdir('pages/home')
subdir('pages/library')
subdir('pages/play')
subdir('pages/records')
subdir('pages/scores')
subdir('app')

ui_deps = [model_dep, gtk_dep, adwaita_dep]
# Linked whole, since nothing refers to the resources by symbol.
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources,
    c_pch: 'pch/ui-pch.h',
    include_directories: src_include,
    dependencies: ui_deps,
  ),
  link_with: speaker_lib,
  include_directories: src_include,
  dependencies: ui_deps,
)
