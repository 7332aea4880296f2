config = configuration_data()
config.set_quoted('QD_APP_ID', app_id)
config.set_quoted('QD_HOMEPAGE', homepage)
config.set_quoted('QD_VERSION', meson.project_version())
config.set_quoted('QD_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('QD_SCHEMADIR', get_option('prefix') / datadir / 'glib-2.0' / 'schemas')
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

# Each layer links only against those before it.
subdir('core')
subdir('games')
subdir('formats')
subdir('model')
subdir('cli')
if sqlite_dep.found()
  subdir('server')
endif
subdir('ui')

app = executable('quadrille', 'main.c', dependencies: ui_dep, install: true)
