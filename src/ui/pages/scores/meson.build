ui_sources += files('scores-page.c')
