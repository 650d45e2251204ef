suites += {
  'plugins': files(
    'renderers/renderers_test.cpp',
    'sound/aplay_test.cpp',
    'support/drawing_test.cpp',
    'support/reading_test.cpp',
    'weapons/firearms_test.cpp',
  ),
  'doom': files(
    'modes/doom/ecs/registry_test.cpp',
    'modes/doom/game/campaign_test.cpp',
    'modes/doom/game/combat_test.cpp',
    'modes/doom/game/level_test.cpp',
    'modes/doom/game/monsters_test.cpp',
    'modes/doom/game/specials_test.cpp',
    'modes/doom/map/freedoom_test.cpp',
    'modes/doom/map/layout_test.cpp',
    'modes/doom/map/loading_test.cpp',
    'modes/doom/mode/session_test.cpp',
    'modes/doom/physics/movement_test.cpp',
    'modes/doom/ui/automap_test.cpp',
    'modes/doom/ui/interface_test.cpp',
    'modes/doom/ui/menus_test.cpp',
    'modes/doom/view/view_test.cpp',
    'modes/doom/wad/wad_test.cpp',
  ),
  # Apart, so that `./run sanitize` need not build the rest.
  'saves': files('modes/doom/save/save_test.cpp'),
}
