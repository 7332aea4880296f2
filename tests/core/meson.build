unit_tests += [['core', 'palette', files('test-palette.c'), []]]
