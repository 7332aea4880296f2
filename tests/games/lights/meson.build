parts = ['rules', 'design', 'generator', 'solver', 'player', 'daily', 'packs']
helpers = files('brute.c')
