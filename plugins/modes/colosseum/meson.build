# Each layer may use only those before it; .ci/check-includes holds us to that.
colosseum_layers = {
  'rules': [
    'bargains',
    'battle',
    'battle_state',
    'bout',
    'career',
    'inventory',
    'items',
    'progress',
    'routes',
    'run',
  ],
  'data': [
    'catalog',
    'json_object',
    'merged_list',
    'read_encounters',
    'read_patterns',
    'read_talents',
    'save_career',
    'save_fight',
    'saves',
    'store',
    'tuning',
  ],
  'art': ['figures', 'pix_library', 'pixmap', 'scenery'],
  'ui': [
    'arena',
    'battle_view',
    'bestiary_view',
    'choices',
    'chrome',
    'classes_view',
    'effects',
    'ending_views',
    'event_view',
    'game_context',
    'history_page',
    'inventory_view',
    'localization',
    'looks',
    'menu_views',
    'playback',
    'purchase',
    'rest_view',
    'route_view',
    'scoreboard',
    'shop_view',
    'sounds',
    'spoils_view',
    'talent_view',
    'view',
    'widgets',
  ],
  'mode': ['session'],
}

colosseum_headers = declare_dependency(include_directories: '.', dependencies: support_dep)
colosseum_libs = []
foreach heat, layers : {'hot': ['rules', 'art'], 'warm': ['data', 'ui', 'mode']}
  sources = []
  foreach layer : layers
    foreach name : colosseum_layers[layer]
      sources += layer / name + '.cpp'
    endforeach
  endforeach
  colosseum_libs += static_library(
    'colosseum_' + heat,
    sources,
    dependencies: [colosseum_headers, json_dep],
    gnu_symbol_visibility: 'inlineshidden',
    override_options: optimization[heat],
  )
endforeach
colosseum_dep = declare_dependency(link_with: colosseum_libs, dependencies: colosseum_headers)

stock_plugins += shared_module(
  'colosseum',
  'mode/plugin.cpp',
  dependencies: colosseum_dep,
  kwargs: warm_plugin,
)
