ui_sources += files(
  'bind.c',
  'intake.c',
  'key-places.c',
  'keys.c',
  'option-row.c',
  'requests.c',
  'settings.c',
  'sound.c',
  'synth.c',
  'tips.c',
)
