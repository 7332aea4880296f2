project('quadrille', 'c',
  version: '1.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

# Placeholders, which build-aux/set-home changes: see docs/packaging.md.
app_id = 'io.github.quadrille_puzzles.Quadrille'
homepage = 'https://github.com/quadrille-puzzles/quadrille'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

add_project_arguments(cc.get_supported_arguments(
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  '-Wformat=2',
  '-Wno-format-y2k',
  '-Wmissing-prototypes',
  '-Wpointer-arith',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
  # Daily puzzles and generated palettes must come out the same on every processor.
  '-ffp-contract=off',
), '-D_GNU_SOURCE', '-DG_LOG_DOMAIN="Quadrille"', '-DGETTEXT_PACKAGE="quadrille"', language: 'c')

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gmodule_dep = dependency('gmodule-no-export-2.0', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
pulse_dep = dependency('libpulse-simple', required: get_option('sound'), include_type: 'system')
soup_dep = dependency('libsoup-3.0', version: '>= 3.2', include_type: 'system')
sqlite_dep = dependency('sqlite3', version: '>= 3.36', include_type: 'system',
  required: get_option('server'),
)
math_dep = cc.find_library('m', required: false)

subdir('data')
subdir('src')
subdir('po')

# What build-aux/run needs.
alias_target('programs', app, quadrille_cli, compiled_schema, catalogues)
if sqlite_dep.found()
  alias_target('server', quadrille_server, catalogues)
endif

if get_option('tests')
  subdir('tests')
endif
