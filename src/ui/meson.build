ui_sources = files(
  'application.c',
  'option-row.c',
  'preferences.c',
  'settings.c',
  'shortcuts.c',
  'style.c',
  'window.c',
)
ui_sources += gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'qd_ui')
ui_sources += icon_resources

subdir('compat')
subdir('board')
subdir('painters')
subdir('help')
subdir('sound')
subdir('play')
subdir('solver')
subdir('editor')
subdir('library')
subdir('records')
subdir('modes')
subdir('home')

ui_deps = [model_dep, gtk_dep, adwaita_dep]
# Linked whole, since nothing refers to the resources by symbol.
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources,
    include_directories: src_include,
    dependencies: ui_deps,
  ),
  include_directories: src_include,
  dependencies: ui_deps,
)
