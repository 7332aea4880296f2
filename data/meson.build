subdir('packs')
names = {'APP_ID': app_id, 'HOMEPAGE': homepage}

subdir('icons')

schema = configure_file(
  input: 'gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)
# For running uninstalled: GSETTINGS_SCHEMA_DIR names this folder.
schema_dir = meson.current_build_dir()
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', schema_dir],
  build_by_default: true,
)

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true)
