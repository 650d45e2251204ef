needed = get_option('tests')
gtest_dep = dependency('gmock_main', required: needed, include_type: 'system', disabler: true)
vterm_dep = dependency('vterm', required: needed, include_type: 'system', disabler: true)
benchmark_dep = dependency('benchmark', required: needed, include_type: 'system', disabler: true)

# Tests are many and run briefly, so they are built for a quick build rather than a quick run.
quick_build = ['optimization=0']

harness_headers = declare_dependency(
  include_directories: '.',
  compile_args: [
    '-DAGDOOM_EXECUTABLE="@0@"'.format(agdoom.full_path()),
    '-DAGDOOM_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
    '-DAGDOOM_TEST_PLUGINS="@0@"'.format(meson.current_build_dir() / 'abi'),
  ],
  dependencies: [core_dep, doom_dep, json_dep, vterm_dep, cpp.find_library('util', required: false)],
)
harness_dep = declare_dependency(
  dependencies: harness_headers,
  link_with: static_library(
    'harness',
    'harness/bot.cpp',
    'harness/emulator.cpp',
    'harness/errands.cpp',
    'harness/explorer.cpp',
    'harness/freedoom.cpp',
    'harness/guide.cpp',
    'harness/laps.cpp',
    'harness/lattice.cpp',
    'harness/likeness.cpp',
    'harness/link.cpp',
    'harness/menu_keys.cpp',
    'harness/outlook.cpp',
    'harness/pilot.cpp',
    'harness/playground.cpp',
    'harness/process.cpp',
    'harness/pty.cpp',
    'harness/random_play.cpp',
    'harness/routes.cpp',
    'harness/scratch.cpp',
    'harness/snapshot.cpp',
    'harness/wad_builder.cpp',
    'harness/workbench.cpp',
    dependencies: harness_headers,
  ),
)

# Each folder adds its suites, as a name and a list of files, and any plugins that they load.
suites = {}
test_plugins = []
subdir('abi')
subdir('core')
subdir('plugins')
subdir('controls')
subdir('soak')
subdir('e2e')
subdir('campaign')

foreach name, sources : suites
  test(
    name,
    executable(
      name + '_tests',
      sources,
      dependencies: [harness_dep, gtest_dep],
      override_options: quick_build,
    ),
    depends: [agdoom, stock_plugins, test_plugins],
    protocol: 'gtest',
    timeout: 600,
  )
endforeach

subdir('bench')
