# Each layer is a library that may use only those before it; .ci/check-includes holds us to that.
doom_layers = {
  'wad': ['graphics', 'search', 'sound', 'wad'],
  'map': ['atlas', 'geometry', 'headroom', 'line_grid', 'map', 'text_map', 'wad_map'],
  'physics': ['slide', 'space', 'thrust', 'trace'],
  'game': [
    'actors',
    'arsenal',
    'body_index',
    'combat',
    'game',
    'level',
    'lines',
    'monsters',
    'motion',
    'movers',
    'pickups',
    'player',
    'rules',
    'sectors',
    'specials',
    'things',
    'weapon_world',
  ],
  'view': ['camera', 'caster', 'creases', 'gallery', 'lighting', 'painter', 'picture', 'sketches', 'sprites', 'view'],
  'ui': ['hands', 'hud', 'interface', 'screens'],
  'mode': ['armory', 'launch', 'reports', 'session', 'speakers'],
}

doom_dep = declare_dependency(include_directories: '.', dependencies: support_dep)
foreach layer, names : doom_layers
  sources = []
  foreach name : names
    sources += layer / name + '.cpp'
  endforeach
  library = static_library(
    'doom_' + layer,
    sources,
    dependencies: [doom_dep, json_dep],
    gnu_symbol_visibility: 'inlineshidden',
  )
  doom_dep = declare_dependency(link_with: library, dependencies: doom_dep)
endforeach

stock_plugins += shared_module('doom', 'mode/plugin.cpp', dependencies: doom_dep, kwargs: stock_plugin)
