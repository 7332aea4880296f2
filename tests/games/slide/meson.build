parts = ['rules', 'design', 'generator', 'solver', 'tables']
