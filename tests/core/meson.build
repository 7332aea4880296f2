unit_tests += [['core', 'palette', files('test-palette.c'), []]]
unit_tests += [['core', 'core', files('test-core.c'), []]]
unit_tests += [['core', 'idea', files('test-idea.c'), []]]
