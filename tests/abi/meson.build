suites += {
  'abi': files(
    'checker_test.cpp',
    'crash_test.cpp',
    'examples_test.cpp',
    'loader_test.cpp',
    'mode_test.cpp',
    'pinned_constants.cpp',
    'pinned_layout.cpp',
    'rebuild_test.cpp',
    'released_1_1_test.cpp',
    'released_test.cpp',
  ),
}

foreach id : ['clock', 'crash', 'flawed', 'future', 'no_entry', 'sloppy', 'stillborn']
  test_plugins += shared_module(id, 'plugins' / id + '.c', dependencies: abi_dep, name_prefix: '')
endforeach

foreach name, is_later : {'draft': '0', 'later_draft': '1'}
  test_plugins += shared_module(
    name,
    'plugins/draft.c',
    c_args: '-DIS_LATER=' + is_later,
    dependencies: abi_dep,
    name_prefix: '',
  )
endforeach

foreach id : ['clerk', 'counter', 'jukebox', 'letters', 'relics']
  test_plugins += shared_module(
    id,
    'v1' / id + '.c',
    include_directories: 'v1/include',
    name_prefix: '',
  )
endforeach

# The install check builds these as projects of their own. Here they get our warnings and lint.
foreach kind, id : {
  'filter': 'vignette',
  'mode': 'snake',
  'renderer': 'stripes',
  'rules': 'bounty',
  'sound': 'raw',
  'weapon': 'nailgun',
}
  test_plugins += shared_module(
    id,
    meson.project_source_root() / 'plugins/examples' / kind / id + '.c',
    dependencies: abi_dep,
    name_prefix: '',
  )
endforeach

foreach language, standard : {'c': ['-xc', '-std=c11'], 'cpp': ['-xc++', '-std=c++20']}
  test(
    'headers_alone_' + language,
    find_program('headers_alone.sh'),
    args: [
      meson.project_source_root() / 'core' / 'include',
      meson.get_compiler(language).cmd_array(),
      standard,
      werror_flag,
    ],
  )
endforeach

test('one_export', find_program('one_export.sh'), args: stock_plugins)
