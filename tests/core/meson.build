suites += {
  'core': files(
    'audio_test.cpp',
    'base_test.cpp',
    'compositor_test.cpp',
    'config_test.cpp',
    'editor_test.cpp',
    'encoder_test.cpp',
    'input_decoder_test.cpp',
    'input_test.cpp',
    'nesting_test.cpp',
    'options_test.cpp',
    'pacer_test.cpp',
    'preferences_test.cpp',
    'saves_test.cpp',
    'screen_test.cpp',
  ),
}
