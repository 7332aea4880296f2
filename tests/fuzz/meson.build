# build-aux/fuzz sets this flag. Without it, each target is a test that runs on the seeds.
fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')
fuzz_seeds = [
  meson.current_source_dir() / 'seeds',
  meson.current_source_dir() / '..' / 'fixtures',
  meson.current_source_dir() / '..' / 'fixtures' / 'foreign',
  meson.current_source_dir() / '..' / 'fixtures' / 'plain',
  meson.current_source_dir() / '..' / 'fixtures' / 'store' / 'progress',
  meson.current_source_dir() / '..' / 'fixtures' / 'store' / 'records',
]
fuzz_checks = static_library('fuzz', fuzzing ? ['fuzz.c'] : ['fuzz.c', 'run-files.c'],
  dependencies: formats_dep,
)

fuzz_targets = {
  'json': model_dep,
  'text': formats_dep,
  'plain': formats_dep,
  'code': formats_dep,
  'replay': formats_dep,
}
if sqlite_dep.found()
  fuzz_targets += {'server': server_dep}
endif

foreach target, dependency : fuzz_targets
  fuzzer = executable('fuzz-' + target, target + '.c',
    link_whole: fuzz_checks,
    dependencies: dependency,
    link_args: fuzzing ? ['-fsanitize=fuzzer'] : [],
  )
  if not fuzzing
    test('fuzz-' + target, fuzzer, args: fuzz_seeds, suite: 'fuzz', env: test_env)
  endif
endforeach
