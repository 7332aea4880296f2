cli_python = find_program('/usr/bin/python3', 'python3', required: false)

if cli_python.found() and run_command(cli_python, '-c', 'import pytest', check: false).returncode() == 0
  cli_env = test_env
  cli_env.set('QUADRILLE_CLI', quadrille_cli.full_path())

  foreach name : ['analyse', 'commands', 'docs', 'packs', 'plain', 'tatham']
    test('cli-' + name, cli_python,
      args: ['-B', '-m', 'pytest', '-q', '-p', 'no:cacheprovider', '--tb=short',
        files('test_' + name + '.py')],
      env: cli_env, depends: quadrille_cli, suite: 'cli', timeout: 600,
    )
  endforeach
else
  warning('The tests of quadrille-cli are left out: they need pytest.')
endif
