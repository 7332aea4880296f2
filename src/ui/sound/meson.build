ui_sources += files('player.c', 'synth.c')
