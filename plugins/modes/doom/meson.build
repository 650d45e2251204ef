# Each layer is a library that may use only those before it; .ci/check-includes holds us to that.
doom_layers = {
  'wad': ['dehacked', 'graphics', 'music', 'search', 'sound', 'wad'],
  'map': ['areas', 'atlas', 'geometry', 'headroom', 'line_grid', 'map', 'text_map', 'wad_map'],
  'physics': ['ballistics', 'kick', 'slide', 'space', 'thrust', 'trace'],
  'game': [
    'actors',
    'animation',
    'arsenal',
    'attacks',
    'body_index',
    'breaking',
    'campaign',
    'catalog',
    'combat',
    'deaths',
    'effects',
    'game',
    'heights',
    'level',
    'lights',
    'lines',
    'missiles',
    'monsters',
    'motion',
    'movers',
    'particles',
    'pickups',
    'player',
    'pursuit',
    'revival',
    'riders',
    'rules',
    'scouting',
    'sectors',
    'senses',
    'spawner',
    'specials',
    'teleports',
    'wall_guard',
    'weak_walls',
    'weapon_world',
    'weight',
  ],
  'save': ['entities', 'node', 'save', 'state'],
  'view': [
    'camera',
    'caster',
    'creases',
    'gallery',
    'lighting',
    'painter',
    'picture',
    'sketches',
    'specks',
    'sprites',
    'strip',
    'tints',
    'view',
  ],
  'ui': [
    'automap',
    'endings',
    'face',
    'hands',
    'hud',
    'interface',
    'lessons',
    'menus',
    'plotter',
    'screens',
  ],
  'mode': ['armory', 'backdrop', 'jukebox', 'launch', 'reports', 'session', 'slots', 'speakers'],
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
    dependencies: [doom_dep, json_dep, zlib_dep],
    gnu_symbol_visibility: 'inlineshidden',
  )
  doom_dep = declare_dependency(link_with: library, dependencies: doom_dep)
endforeach

stock_plugins += shared_module('doom', 'mode/plugin.cpp', dependencies: doom_dep, kwargs: stock_plugin)
