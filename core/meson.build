abi_dep = declare_dependency(include_directories: 'include')
install_subdir('include/agdoom', install_dir: get_option('includedir'))
subdir('data')

# The way to the prefix from each installed folder that must find it, so that the tree can be moved.
pkgconfig_dir = get_option('libdir') / 'pkgconfig'
to_prefix = {}
foreach name, start : {'bindir': get_option('bindir'), 'pkgconfig': pkgconfig_dir}
  way = get_option('prefix')
  if not import('fs').is_absolute(start)
    way = '.'
    foreach folder : start.split('/')
      if folder not in ['', '.']
        way = way / '..'
      endif
    endforeach
  endif
  to_prefix += {name: way}
endforeach

# Meson's own generator makes a relocatable file only from 0.63 on.
configure_file(
  input: 'data/agdoom.pc.in',
  output: 'agdoom.pc',
  configuration: {
    'version': meson.project_version(),
    'prefix': '${pcfiledir}' / to_prefix['pkgconfig'],
    'includedir': '${prefix}' / get_option('includedir'),
    'libdir': '${prefix}' / get_option('libdir'),
  },
  install_dir: pkgconfig_dir,
  install_tag: 'devel',
)

configure_file(
  input: 'src/base/build_info.hpp.in',
  output: 'build_info.hpp',
  configuration: {
    'version': meson.project_version(),
    'assets_from_bindir': to_prefix['bindir'] / asset_dir,
    'plugins_from_bindir': to_prefix['bindir'] / plugin_dir,
  },
)

# Lets the program run from the build tree; see Paths::around.
configure_file(
  input: 'src/base/agdoom.uninstalled.in',
  output: 'agdoom.uninstalled',
  configuration: {'source_root': meson.project_source_root()},
)

core_includes = include_directories('.', 'src')
core_deps = [abi_dep, fmt_dep, minizip_dep, dependency('threads'), dl_dep, cpp.find_library('rt', required: false)]

# Each folder may include only those before it; .ci/check-includes holds us to that.
core_folders = {
  'base': ['files', 'log', 'paths', 'replace_file', 'text'],
  'config': [
    'assignments',
    'config',
    'config_file',
    'editor',
    'file_watch',
    'outline',
    'setting',
  ],
  'input': [
    'actions',
    'hold_guesser',
    'key_names',
    'keyboard',
    'layouts',
    'release_tracker',
    'repeat_timing',
    'script',
  ],
  'screen': [
    'ascii_fallback',
    'bitmap',
    'cell_runs',
    'encoder',
    'escape_writer',
    'kitty_graphics',
    'pacer',
    'palette',
    'pen_choice',
    'plane_buffer',
    'quantizer',
    'screen',
    'sixel',
  ],
  'loader': [
    'crash_report',
    'library',
    'plugin',
    'plugin_kind',
    'rebuild_watch',
    'registry',
  ],
  'audio': [
    'audio_thread',
    'host_proxy',
    'mixer',
    'music_queue',
    'music_renderer',
    'sink',
    'worker',
  ],
  'saves': ['save_slot'],
  'mods': ['assets', 'mod', 'mod_files'],
  'terminal': [
    'capabilities',
    'desktop_keys',
    'input_decoder',
    'key_protocols',
    'output_queue',
    'parameters',
    'paste_guard',
    'query_replies',
    'shared_frames',
    'signal_guard',
    'terminal',
    'x_server',
  ],
  'engine': [
    'config_edit',
    'engine',
    'host_mods',
    'host_saves',
    'hosts',
    'mod_stack',
    'preferences',
    'settings',
    'setup',
  ],
  'client': [
    'client',
    'compositor',
    'controls',
    'filters',
    'image_sender',
    'key_advice',
    'notices',
    'loop',
    'play',
    'presenter',
    'replay',
    'sound',
  ],
  'checker': [
    'audio_checks',
    'check_plugin',
    'guarded_memory',
    'journal',
    'mock_world',
    'mode_check',
    'plugin_check',
    'renderer_check',
    'rules_check',
    'weapon_check',
    'world_check',
  ],
  'cli': ['command_line', 'doctor', 'reports', 'window'],
}

core_sources = {'vector': [], 'warm': [], 'cold': []}
foreach folder, names : core_folders
  heat = 'warm'
  if folder in ['screen', 'audio']
    heat = 'vector'
  elif folder in ['mods', 'checker', 'cli']
    heat = 'cold'
  endif
  foreach name : names
    core_sources += {heat: core_sources[heat] + ['src' / folder / name + '.cpp']}
  endforeach
endforeach

private_deps = [
  json_dep,
  toml_dep,
  zlib_dep,
  dependency('CLI11', include_type: 'system'),
  dependency('tickit', version: '>= 0.4.1', include_type: 'system'),
]
core_libs = []
foreach heat, sources : core_sources
  core_libs += static_library(
    'core_' + heat,
    sources,
    include_directories: core_includes,
    dependencies: [core_deps, private_deps],
    override_options: optimization[heat],
  )
endforeach
core_dep = declare_dependency(
  link_with: core_libs,
  include_directories: core_includes,
  dependencies: core_deps,
)

agdoom = executable('agdoom', 'src/cli/main.cpp', dependencies: core_dep, override_options: optimization['cold'], install: true)
