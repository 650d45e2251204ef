# Each layer may use only those before it; .ci/check-includes holds us to that.
colosseum_layers = {
  'rules': ['battle', 'career', 'inventory', 'items', 'run'],
  'data': ['catalog', 'json_object', 'merged_list', 'saves', 'store', 'tuning'],
  'art': ['figures', 'pix_library', 'pixmap', 'scenery'],
  'ui': [
    'arena',
    'battle_view',
    'between_fights',
    'chrome',
    'effects',
    'game_context',
    'inventory_view',
    'localization',
    'looks',
    'menu_views',
    'playback',
    'run_screens',
    'scoreboard',
    'sounds',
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
