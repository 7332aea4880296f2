parts = ['rules', 'daily', 'design', 'generator', 'player', 'solver', 'tables']
