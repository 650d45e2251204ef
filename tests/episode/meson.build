episode_dep = declare_dependency(
  link_with: static_library(
    'episode_harness',
    files('hands.cpp', 'moves.cpp', 'reach.cpp', 'route.cpp', 'tiles.cpp'),
    dependencies: harness_dep,
    override_options: optimization['hot'],
  ),
  dependencies: harness_dep,
)
suites += {'episode': files('monsters_test.cpp', 'progress_test.cpp', 'reach_test.cpp', 'replay_test.cpp')}
suite_deps += {'episode': episode_dep}

executable(
  'make_episode_scripts',
  'make_scripts.cpp',
  dependencies: episode_dep,
  override_options: quick_build,
  build_by_default: false,
)
