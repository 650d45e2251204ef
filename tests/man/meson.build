suites += {'man': files('manual_test.cpp')}

test(
  'man_example',
  find_program('first_plugin.sh'),
  args: [meson.project_source_root(), agdoom, meson.get_compiler('c').cmd_array(), werror_flag],
  depends: stock_plugins,
)

mandoc = find_program('mandoc', required: false, disabler: true)
test('man_lint', mandoc, args: ['-Tlint', '-Wstyle', man_pages])
