# Each layer may use only those before it; .ci/check-includes holds us to that.
colosseum_layers = {
  'rules': ['battle', 'belongings', 'career', 'items', 'run'],
  'data': ['catalog', 'json_object', 'saves', 'store', 'tuning'],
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

colosseum_dep = declare_dependency(include_directories: '.', dependencies: support_dep)
foreach layer, names : colosseum_layers
  sources = []
  foreach name : names
    sources += layer / name + '.cpp'
  endforeach
  library = static_library(
    'colosseum_' + layer,
    sources,
    dependencies: [colosseum_dep, json_dep],
    gnu_symbol_visibility: 'inlineshidden',
    # Only the rules and the pixels are run often enough to repay a slow build.
    override_options: layer in ['rules', 'art'] ? [] : ['optimization=1'],
  )
  colosseum_dep = declare_dependency(link_with: library, dependencies: colosseum_dep)
endforeach

stock_plugins += shared_module(
  'colosseum',
  'mode/plugin.cpp',
  dependencies: colosseum_dep,
  kwargs: stock_plugin,
)
