project('vignette', 'c', default_options: ['c_std=c11', 'buildtype=debugoptimized', 'warning_level=2'])

agdoom = dependency('agdoom', version: '>= 1.0')

shared_module(
  'vignette',
  'vignette.c',
  dependencies: agdoom,
  name_prefix: '',
  gnu_symbol_visibility: 'hidden', # all but agd_plugin_entry
  install: true,
  install_dir: agdoom.get_variable('plugindir'),
)
