executable('bench-analyse', 'analyse.c', dependencies: games_dep)
executable('bench-duel', 'duel.c', dependencies: games_dep)
executable('bench-match', 'match.c', dependencies: formats_dep)
executable('bench-solve', 'solve.c', 'peer.c', dependencies: formats_dep)
executable('bench-formats', 'formats.c', dependencies: formats_dep)
executable('bench-frames', 'frames.c', dependencies: ui_dep)
executable('bench-library', 'library.c', dependencies: ui_dep)
executable('bench-store', 'store.c', dependencies: model_dep)
executable('bench-years', 'years.c', dependencies: model_dep)
executable('bench-verdict', 'verdict.c', dependencies: model_dep)
executable('bench-lights', 'lights.c', dependencies: games_dep)
if sqlite_dep.found()
  executable('bench-server', 'server.c', dependencies: server_dep)
endif

# For start-up.py.
executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)
shared_module('first-frame', 'first-frame.c', dependencies: [gtk_dep, dependency('dl')])
