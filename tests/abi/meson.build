suites += {'abi': files('loader_test.cpp', 'mode_test.cpp')}

if gtest_dep.found()
  foreach id : ['clerk', 'counter', 'crash', 'flawed', 'future', 'jukebox', 'letters', 'no_entry']
    test_plugins += shared_module(id, 'plugins' / id + '.c', dependencies: abi_dep, name_prefix: '')
  endforeach

  foreach language, standard : {'c': ['-xc', '-std=c11'], 'cpp': ['-xc++', '-std=c++20']}
    test(
      'headers_alone_' + language,
      find_program('headers_alone.sh'),
      args: [
        meson.project_source_root() / 'core' / 'include',
        meson.get_compiler(language).cmd_array(),
        standard,
      ],
    )
  endforeach

  test('one_export', find_program('one_export.sh'), args: stock_plugins)
endif
