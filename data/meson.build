subdir('packs')
datadir = get_option('datadir')
names = {
  'APP_ID': app_id,
  'BINDIR': get_option('prefix') / get_option('bindir'),
  'DEVELOPER_ID': app_id.split('.' + app_id.split('.')[-1])[0].to_lower(),
  'HOMEPAGE': homepage,
  'SCREENSHOTS': homepage + '/raw/v' + meson.project_version() + '/docs/screenshots',
}

subdir('icons')

schema = configure_file(
  input: 'gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)
# For running uninstalled: GSETTINGS_SCHEMA_DIR names this folder.
schema_dir = meson.current_build_dir()
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', schema_dir],
  build_by_default: true,
)

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: configure_file(input: 'app.desktop.in.in', output: 'app.desktop.in', configuration: names),
  output: app_id + '.desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: configure_file(
    input: 'app.metainfo.xml.in.in',
    output: 'app.metainfo.xml.in',
    configuration: names,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

configure_file(
  input: 'app.service.in',
  output: app_id + '.service',
  configuration: names,
  install_dir: datadir / 'dbus-1' / 'services',
)
install_data('mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime' / 'packages')
install_man('man/quadrille.6')
install_man('man/quadrille-cli.1')
if sqlite_dep.found()
  install_man('man/quadrille-server.8')
  configure_file(
    input: 'quadrille-server.service.in',
    output: 'quadrille-server.service',
    configuration: names,
    install_dir: 'lib' / 'systemd' / 'system',
  )
endif

# Meson insists on the tools that it is asked to run, and none of these is needed to play.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
