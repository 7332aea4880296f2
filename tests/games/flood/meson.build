parts = ['rules', 'design', 'generator', 'solver', 'player', 'anywhere', 'daily', 'duel', 'packs']
helpers = files('reference.c')
