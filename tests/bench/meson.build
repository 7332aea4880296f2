executable('bench-duel', 'duel.c', dependencies: games_dep)
executable('bench-match', 'match.c', dependencies: games_dep)
executable('bench-solve', 'solve.c', 'peer.c', dependencies: formats_dep)
executable('bench-formats', 'formats.c', dependencies: formats_dep)
