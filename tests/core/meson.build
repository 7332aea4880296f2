unit_tests += [['core', 'palette', files('test-palette.c'), []]]
unit_tests += [['core', 'core', files('test-core.c'), []]]
