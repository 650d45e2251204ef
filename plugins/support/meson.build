support_headers = declare_dependency(
  include_directories: '..',
  compile_args: '-DAGDOOM_VERSION="@0@"'.format(meson.project_version()),
  dependencies: [abi_dep, fmt_dep],
)

# A library is one unit, and a plugin links those that it needs. JSON has one to itself, since only
# the modes need it.
support_parts = {
  'math': ['math/trig.cpp'],
  'json': ['text/json.cpp'],
  'text': [
    'text/csv.cpp',
    'text/files.cpp',
    'text/mods.cpp',
    'text/record.cpp',
    'text/strings.cpp',
    'text/text.cpp',
  ],
  'render': ['render/color_map.cpp', 'render/cracks.cpp', 'render/outlines.cpp'],
  'blocks': ['render/block_fit.cpp'],
  'game': [
    'sound/synth.cpp',
    'ui/art.cpp',
    'ui/canvas.cpp',
    'ui/menu.cpp',
    'ui/mods_menu.cpp',
    'ui/other_modes.cpp',
    'ui/settings_menu.cpp',
    'ui/text_field.cpp',
    'weapon/cycle_weapon.cpp',
    'weapon/gunnery.cpp',
  ],
}
support_libs = []
foreach part, sources : support_parts
  support_libs += static_library(
    'support_' + part,
    sources,
    dependencies: [support_headers, json_dep, toml_dep],
    gnu_symbol_visibility: 'inlineshidden',
    override_options: optimization[part in ['math', 'render', 'blocks'] ? 'vector' : 'warm'],
  )
endforeach
support_dep = declare_dependency(dependencies: support_headers, link_with: support_libs)
