suites += {
  'e2e': files('command_test.cpp', 'keys_test.cpp', 'output_test.cpp', 'saves_test.cpp', 'terminal_test.cpp'),
}
