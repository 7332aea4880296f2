unit_tests += [
  ['match', 'match-rules', files('test-rules.c', 'typed.c'), []],
  ['match', 'match-properties', files('test-properties.c', 'reference.c'), []],
  ['match', 'match-solver', files('test-solver.c', 'typed.c'), []],
  ['match', 'match-design', files('test-design.c', 'typed.c'), []],
]
