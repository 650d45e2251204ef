support_headers = declare_dependency(
  include_directories: '..',
  compile_args: '-DAGDOOM_VERSION="@0@"'.format(meson.project_version()),
  dependencies: [abi_dep, fmt_dep],
)

support_sources = files(
  'render/color_map.cpp',
  'render/cracks.cpp',
  'render/outlines.cpp',
  'sound/synth.cpp',
  'text/csv.cpp',
  'text/files.cpp',
  'text/record.cpp',
  'text/strings.cpp',
  'text/text.cpp',
  'ui/art.cpp',
  'ui/canvas.cpp',
  'ui/menu.cpp',
  'ui/other_modes.cpp',
  'ui/settings_menu.cpp',
  'weapon/cycle_weapon.cpp',
  'weapon/gunnery.cpp',
)

support_dep = declare_dependency(
  dependencies: support_headers,
  link_with: static_library(
    'support',
    support_sources,
    dependencies: [support_headers, toml_dep],
    gnu_symbol_visibility: 'inlineshidden',
    override_options: 'unity=off', # so that a plugin links only the parts that it uses
  ),
)
