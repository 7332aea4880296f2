unit_tests += [
  ['games', 'match-rules', files('test-rules.c', 'typed.c'), []],
  ['games', 'match-properties', files('test-properties.c', 'reference.c'), []],
  ['games', 'match-solver', files('test-solver.c', 'typed.c'), []],
  ['games', 'match-design', files('test-design.c', 'typed.c'), []],
  ['games', 'match-packs', files('test-packs.c'), formats_dep],
]
