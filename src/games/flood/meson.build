games_sources += files(
  'anywhere/map.c',
  'anywhere/player.c',
  'anywhere/rules.c',
  'anywhere/solver.c',
  'board.c',
  'count.c',
  'daily.c',
  'deal.c',
  'difficulty.c',
  'duel/player.c',
  'duel/rules.c',
  'player.c',
  'regions.c',
  'shore.c',
  'solver/graph.c',
  'solver/layer.c',
)

# The solver picks one of these at run time: see qd_flood_list_kernels().
flood_kernels = {'portable': []}
if host_machine.cpu_family() == 'x86_64'
  flood_kernels += {
    'avx2': ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt'],
    'avx512': ['-mavx512f', '-mbmi', '-mbmi2', '-mpopcnt'],
  }
endif

foreach name, flags : flood_kernels
  games_parts += static_library('flood-' + name,
    'solver/kernel-expand.c', 'solver/kernel-sift.c',
    c_args: flags + ['-DQD_FLOOD_VARIANT=' + name],
    include_directories: src_include,
    dependencies: core_dep,
    # Unoptimised vector code is so slow that a debug build would be no use.
    override_options: ['optimization=2'],
  )
endforeach

# A prover for each size of set, in words of 64 regions.
foreach words : ['1', '2', '4']
  games_parts += static_library('flood-prover-' + words,
    'anywhere/prover.c',
    c_args: ['-DQD_FLOOD_WORDS=' + words],
    include_directories: src_include,
    dependencies: core_dep,
    override_options: ['optimization=2'],
  )
endforeach
