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
    'modes/doom/game/combat_test.cpp',
    'modes/doom/game/level_test.cpp',
    'modes/doom/map/freedoom_test.cpp',
    'modes/doom/map/layout_test.cpp',
    'modes/doom/map/loading_test.cpp',
    'modes/doom/mode/session_test.cpp',
    'modes/doom/physics/movement_test.cpp',
    'modes/doom/ui/interface_test.cpp',
    'modes/doom/view/view_test.cpp',
    'modes/doom/wad/wad_test.cpp',
  ),
}
