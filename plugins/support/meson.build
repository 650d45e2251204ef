support_headers = declare_dependency(
  include_directories: '..',
  compile_args: '-DAGDOOM_VERSION="@0@"'.format(meson.project_version()),
  dependencies: [abi_dep, fmt_dep],
)

support_dep = declare_dependency(
  dependencies: support_headers,
  link_with: static_library(
    'support',
    'art.cpp',
    'canvas.cpp',
    'color_map.cpp',
    'cracks.cpp',
    'csv.cpp',
    'cycle_weapon.cpp',
    'files.cpp',
    'gunnery.cpp',
    'menu.cpp',
    'other_modes.cpp',
    'outlines.cpp',
    'record.cpp',
    'settings_menu.cpp',
    'strings.cpp',
    'synth.cpp',
    'text.cpp',
    dependencies: [support_headers, toml_dep],
    gnu_symbol_visibility: 'inlineshidden',
    override_options: 'unity=off', # so that a plugin links only the parts that it uses
  ),
)
