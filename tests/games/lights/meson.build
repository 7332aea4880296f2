unit_tests += [
  ['games', 'lights-rules', files('test-rules.c'), []],
  ['games', 'lights-solver', files('test-solver.c'), []],
  ['games', 'lights-making', files('test-making.c'), []],
]
