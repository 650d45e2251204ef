gtest_dep = dependency('gmock', required: get_option('tests'), include_type: 'system')
vterm_dep = dependency('vterm', required: get_option('tests'), include_type: 'system')
has_tests = gtest_dep.found() and vterm_dep.found()
if not has_tests
  subdir_done()
endif
benchmark_dep = dependency(
  'benchmark',
  required: get_option('benchmarks'),
  include_type: 'system',
  disabler: true,
)

# Tests are many and run briefly, so they are built for a quick build rather than a quick run.
quick_build = optimization['cold']

# For the tests that run the compiler themselves.
werror_flag = get_option('werror') ? ['-Werror'] : []

harness_headers = declare_dependency(
  include_directories: '.',
  compile_args: [
    '-DAGDOOM_EXECUTABLE="@0@"'.format(agdoom.full_path()),
    '-DAGDOOM_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
    '-DAGDOOM_TEST_PLUGINS="@0@"'.format(meson.current_build_dir() / 'abi'),
    sndfile_dep.found() ? '-DAGDOOM_HAS_SNDFILE' : [],
  ],
  dependencies: [core_dep, json_dep, sndfile_dep, vterm_dep, zlib_dep, cpp.find_library('util', required: false)],
)

# A suite links the harness of the game that it tests.
harness_parts = {
  'core': [
    'emulator',
    'image_metrics',
    'plugin_host',
    'recordings',
    'scratch',
    'slow_link',
    'zip_builder',
  ],
  'doom': [
    'audio_builder',
    'bot',
    'clearance',
    'explorer',
    'frames',
    'freedoom',
    'goals',
    'laps',
    'map_builder',
    'menu_keys',
    'nav_grid',
    'pathfinder',
    'pilot',
    'planner',
    'playground',
    'process',
    'pty',
    'random_play',
    'referee',
    'snapshot',
    'wad_builder',
  ],
  'colosseum': ['colosseum_game', 'gladiator', 'tactics'],
}
harness_deps = {}
foreach part, game_dep : {'core': [], 'doom': doom_dep, 'colosseum': colosseum_dep}
  sources = []
  foreach name : harness_parts[part]
    sources += 'harness' / name + '.cpp'
  endforeach
  needs = [game_dep, harness_deps.get('core', harness_headers)]
  library = static_library(part + '_harness', sources, dependencies: needs, override_options: optimization[part == 'core' ? 'warm' : 'hot'])
  harness_deps += {part: declare_dependency(link_with: library, dependencies: needs)}
endforeach
harness_dep = harness_deps['doom']

# Each folder adds its suites, as a name and a list of files, and any plugins that they load.
suites = {}
suite_deps = {'colosseum': harness_deps['colosseum']}
test_plugins = []
subdir('abi')
subdir('core')
subdir('plugins')
subdir('controls')
subdir('soak')
subdir('e2e')
subdir('campaign')
subdir('episode')
subdir('patches')
subdir('fuzz')
subdir('man')

# These take the longest, so they start first, and no core is left idle at the end.
slow_suites = ['campaign', 'doom', 'e2e', 'episode']

# Most of a small suite's compile time goes into headers, so suites share programs; see main.cpp.
programs = {
  'core': ['core'],
  'doom': ['doom'],
  'colosseum': ['colosseum'],
  'program': ['abi', 'controls', 'e2e', 'man', 'sound'],
  'play': ['campaign', 'episode', 'fuzz', 'patches', 'plugins', 'saves', 'soak'],
}
test_main = static_library('test_main', 'main.cpp', dependencies: gtest_dep, override_options: optimization['hot'])
foreach program, names : programs
  sources = []
  needs = [gtest_dep]
  foreach name : names
    sources += suites[name]
    needs += suite_deps.get(name, harness_dep)
  endforeach
  cases = static_library(program + '_cases', sources, dependencies: needs, override_options: quick_build)
  tests = executable(program + '_tests', link_whole: [test_main, cases], dependencies: needs)
  foreach name : names
    test(
      name,
      tests,
      args: suites[name],
      depends: [agdoom, stock_plugins, test_plugins],
      protocol: 'gtest',
      priority: name in slow_suites ? 1 : 0,
      timeout: 600,
    )
  endforeach
endforeach

subdir('install')
subdir('bench')
