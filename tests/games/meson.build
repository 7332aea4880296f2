subdir('flood')
subdir('lights')
subdir('slide')
subdir('match')
unit_tests += [['games', 'conformance', files('test-conformance.c'), []]]
