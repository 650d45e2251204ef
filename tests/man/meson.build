suites += {'man': files('manual_test.cpp')}

test(
  'man_example',
  find_program('first_plugin.sh'),
  args: [meson.project_source_root(), agdoom, meson.get_compiler('c').cmd_array(), werror_flag],
  depends: stock_plugins,
)

if find_program('zip', required: false).found()
  test(
    'man_mod',
    find_program('first_mod.sh'),
    args: [meson.project_source_root(), agdoom],
    depends: stock_plugins,
  )
endif

mandoc = find_program('mandoc', required: false, disabler: true)
test('man_lint', mandoc, args: ['-Tlint', '-Wstyle', man_pages])
