unit_tests += [['packs', 'packs', files('test-packs.c', 'curve.c', 'likeness.c'), model_dep]]
