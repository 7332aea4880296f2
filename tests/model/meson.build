foreach name : ['daily', 'game', 'hint', 'review', 'solver', 'solver-job']
  unit_tests += [['model', name, files('test-' + name + '.c'), model_dep]]
endforeach

store_support_dep = declare_dependency(
  link_with: static_library('store-support', 'store-support.c',
    dependencies: [support_dep, model_dep],
  ),
  dependencies: model_dep,
)
foreach name : ['by-hand', 'chosen-file', 'kills', 'library', 'pack-versions', 'progress',
  'records', 'store']
  unit_tests += [['model', name, files('test-' + name + '.c'), store_support_dep]]
endforeach
foreach name : ['lobby', 'modes', 'races', 'upgrade']
  unit_tests += [['model', name, files('test-' + name + '.c', 'visit.c'), store_support_dep]]
endforeach
subdir('editor')
