suites += {
  'e2e': files(
    'colosseum_test.cpp',
    'command_test.cpp',
    'config_test.cpp',
    'desktop_test.cpp',
    'games_test.cpp',
    'images_test.cpp',
    'keys_test.cpp',
    'mods_test.cpp',
    'output_test.cpp',
    'saves_test.cpp',
    'sound_test.cpp',
    'terminal_test.cpp',
  ),
}
