ui_sources += files(
  'bind.c',
  'copy-code.c',
  'intake.c',
  'key-places.c',
  'keys.c',
  'option-row.c',
  'requests.c',
  'scores-row.c',
  'settings.c',
  'sound.c',
  'synth.c',
  'tips.c',
)

speaker_lib = static_library('speaker', pulse_dep.found() ? 'speaker-pulse.c' : 'speaker-none.c',
  include_directories: src_include,
  dependencies: [gio_dep, pulse_dep.partial_dependency(compile_args: true), dependency('dl')],
)
