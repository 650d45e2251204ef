# Apart from the rest, since it needs the other game's harness.
colosseum_fuzz = static_library(
  'colosseum_fuzz',
  'colosseum_targets.cpp',
  dependencies: harness_deps['colosseum'],
  override_options: get_option('fuzzer') ? [] : quick_build,
)
fuzz_dep = declare_dependency(
  link_with: static_library(
    'fuzz',
    files('add_on_targets.cpp', 'level_targets.cpp', 'lump_targets.cpp', 'stage.cpp', 'targets.cpp', 'text_targets.cpp'),
    link_with: colosseum_fuzz,
    dependencies: [harness_dep, zlib_dep],
    override_options: get_option('fuzzer') ? [] : quick_build,
  ),
  dependencies: harness_dep,
)

suites += {'fuzz': files('findings_test.cpp', 'targets_test.cpp')}
suite_deps += {'fuzz': fuzz_dep}

if get_option('fuzzer')
  executable('fuzzer', 'main.cpp', dependencies: fuzz_dep, link_args: '-fsanitize=fuzzer')
endif
