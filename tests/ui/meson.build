executable('contact-sheet', 'contact-sheet.c', dependencies: ui_dep)

# These need no display.
foreach name : ['lessons', 'match-painter', 'painters', 'pictures', 'sound']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, ui_dep]),
    suite: 'ui', env: test_env, protocol: 'tap', timeout: 300,
  )
endforeach

board_test = executable('test-board', 'test-board.c', dependencies: [support_dep, ui_dep])
