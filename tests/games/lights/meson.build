parts = ['rules', 'design', 'generator', 'solver', 'player', 'daily']
helpers = files('brute.c')
