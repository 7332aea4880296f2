parts = [
  'rules', 'obstacles', 'design', 'goals', 'roll', 'generator', 'daily', 'solver', 'player',
  'method', 'stars', 'properties', 'packs',
]
helpers = files('reference.c', 'typed.c')
