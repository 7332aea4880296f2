# Each runs test_NAME.py in the real window. The distribution's Python is the one with pyatspi.
gui_tests = [
  'random_input',
  'editor',
  'enter',
  'modes',
  'pages',
  'flood',
  'match',
  'promises',
  'board',
  'play',
  'races',
  'pictures',
  'aids',
  'solver',
  'library',
  'safety',
  'languages',
  'layouts',
  'window',
  'accessibility',
]
if sqlite_dep.found()
  gui_tests += 'online'
endif

# These need Orca, Mutter and PulseAudio, and run only when their suite is asked for.
desktop_tests = ['touch', 'speech', 'sound']
wayland_tests = ['touch']
add_test_setup('quick', exclude_suites: 'desktop', is_default: true)
add_test_setup('all')

gui_session = find_program('session')
gui_python = find_program('/usr/bin/python3', required: false)
gui_tools = (gui_python.found()
  and run_command(gui_python, '-c', 'import pyatspi, pytest, Xlib', check: false).returncode() == 0)
foreach tool : ['Xvfb', 'dbus-run-session', 'openbox', 'xdotool']
  gui_tools = gui_tools and find_program(tool, required: false).found()
endforeach

if gui_tools
  foreach name : gui_tests + desktop_tests
    test(name + '-window', gui_session,
      args: (name in wayland_tests ? ['--wayland'] : [])
        + [gui_python.full_path(), '-m', 'pytest', '-q', files('test_' + name + '.py')],
      env: {'QUADRILLE_BUILD': meson.project_build_root()},
      depends: [app, quadrille_cli, compiled_schema, catalogues, desktop_file,
        name == 'online' ? quadrille_server : []],
      suite: name in desktop_tests ? 'desktop' : 'gui', timeout: 900, priority: 1,
    )
  endforeach
  test('board-widget', gui_session,
    args: [board_test],
    env: {'GSETTINGS_SCHEMA_DIR': schema_dir, 'ADW_DISABLE_PORTAL': '1',
      'UBSAN_OPTIONS': ubsan_options, 'ASAN_OPTIONS': 'detect_leaks=0'},
    depends: compiled_schema,
    suite: 'gui', protocol: 'tap', timeout: 300,
  )
else
  warning('The real-window tests are left out: build-aux/test installs what they need.')
endif
