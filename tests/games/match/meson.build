parts = ['rules', 'design', 'generator', 'solver', 'player', 'properties', 'packs']
helpers = files('reference.c', 'typed.c')
