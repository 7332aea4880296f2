icon_resources = gnome.compile_resources('icon-resources',
  configure_file(input: 'icons.gresource.xml.in', output: '@BASENAME@', configuration: names),
  source_dir: meson.current_source_dir(),
  c_name: 'qd_icons',
)

hicolor = get_option('datadir') / 'icons' / 'hicolor'
install_data('app.svg', rename: app_id + '.svg', install_dir: hicolor / 'scalable' / 'apps')
install_data('app-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: hicolor / 'symbolic' / 'apps',
)
