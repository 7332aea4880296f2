parts = ['rules', 'design', 'generator', 'player', 'solver', 'tables']
