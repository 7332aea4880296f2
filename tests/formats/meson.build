formats_test_dep = declare_dependency(
  link_with: static_library('formats-common', 'common.c', dependencies: [support_dep, formats_dep]),
  dependencies: formats_dep,
)

foreach name : ['foreign', 'json', 'memory', 'pack', 'plain', 'picture', 'save', 'share-code', 'versions']
  unit_tests += [['formats', 'formats-' + name, files(name + '.c'), formats_test_dep]]
endforeach
