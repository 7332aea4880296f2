parts = ['rules', 'daily', 'design', 'generator', 'packs', 'player', 'solver', 'tables']
