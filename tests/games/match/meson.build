parts = ['rules', 'design', 'generator', 'solver', 'player', 'method', 'stars', 'properties', 'packs']
helpers = files('reference.c', 'typed.c')
