unit_tests += [
  ['server', 'routes', files('test-routes.c'), server_dep],
  ['server', 'online', files('test-online.c', '../model/visit.c'), [store_support_dep, soup_dep]],
]
test_env.set('QUADRILLE_SERVER', quadrille_server.full_path())

# Each runs test_NAME.py against the real program. They need pytest, and these tools.
server_tests = {'api': [], 'safety': [], 'proxy': ['nginx', 'openssl'], 'browser': ['chromium']}
server_python = find_program('/usr/bin/python3', required: false)
foreach name, tools : server_tests
  has_tools = (server_python.found()
    and run_command(server_python, '-c', 'import pytest', check: false).returncode() == 0)
  foreach tool : tools
    has_tools = has_tools and find_program(tool, dirs: '/usr/sbin', required: false).found()
  endforeach
  if has_tools
    test('server-' + name, server_python,
      args: ['-B', '-m', 'pytest', '-q', '-p', 'no:cacheprovider', '--tb=short',
        files('test_' + name + '.py')],
      env: test_env, depends: [quadrille_server, quadrille_cli], suite: 'server', timeout: 600,
    )
  else
    message('The test server-@0@ is left out: it needs @1@.'.format(name, ', '.join(['pytest'] + tools)))
  endif
endforeach
