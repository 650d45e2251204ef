subdir('support')

# Hidden visibility alone still leaks the C++ library's templates, which prevents unloading.
exports = meson.current_source_dir() / 'support/abi/exports.map'
any_plugin = {
  'name_prefix': '',
  'gnu_symbol_visibility': 'inlineshidden',
  'link_args': ['-Wl,--version-script=' + exports, '-Wl,--gc-sections'],
  'link_depends': exports,
}
stock_plugin = any_plugin + {'install': true, 'install_dir': plugin_dir}
warm_plugin = stock_plugin + {'override_options': optimization['warm']}
stock_plugins = []

subdir('modes/colosseum')
subdir('modes/doom')
subdir('renderers')
subdir('rules')
subdir('sound')
subdir('weapons')
