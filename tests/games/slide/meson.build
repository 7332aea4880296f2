unit_tests += [
  ['games', 'slide-rules', files('test-rules.c'), []],
  ['games', 'slide-solver', files('test-solver.c'), []],
  ['games', 'slide-tables', files('test-tables.c'), []],
  ['games', 'slide-making', files('test-making.c'), []],
]
