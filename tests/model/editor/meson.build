foreach name : ['editing', 'painting', 'studying']
  unit_tests += [['model', 'editor-' + name, files(name + '.c', 'desk.c'), model_dep]]
endforeach
