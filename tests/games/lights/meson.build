parts = ['rules', 'design', 'generator', 'solver']
