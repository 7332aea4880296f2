executable('bench-duel', 'duel.c', dependencies: games_dep)
