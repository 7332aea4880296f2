parts = ['rules', 'design', 'generator', 'solver', 'player', 'duel', 'packs']
helpers = files('reference.c')
