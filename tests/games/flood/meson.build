unit_tests += [
  ['games', 'flood-rules', files('reference.c', 'test-rules.c'), []],
  ['games', 'flood-solver', files('reference.c', 'test-solver.c'), []],
  ['games', 'flood-making', files('reference.c', 'test-making.c'), []],
  ['games', 'flood-duel', files('test-duel.c'), []],
  ['games', 'flood-packs', files('test-packs.c'), [formats_dep]],
]
