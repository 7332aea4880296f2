foreach name : ['game', 'hint', 'review', 'solver-job']
  unit_tests += [['model', name, files('test-' + name + '.c'), model_dep]]
endforeach
